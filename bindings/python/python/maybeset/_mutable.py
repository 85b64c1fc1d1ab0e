"""The filters that take keys at any time, up to a capacity."""

from typing import TYPE_CHECKING

from maybeset import _native, _options
from maybeset._errors import MaybesetError
from maybeset._filter import Filter
from maybeset._keys import Key, Keys, as_batch
from maybeset._options import DEFAULT_RATE, Seed

if TYPE_CHECKING:
    from typing_extensions import Self


class MutableFilter(Filter):
    def add(self, key: Key) -> bool:
        """Adds `key`, and says whether it was new. A null adds nothing."""
        return self._structure.add(key)

    def update(self, keys: Keys) -> None:
        """Adds `keys`. After an error, some of them may have been added."""
        self._structure.update(as_batch(keys))

    def clear(self) -> None:
        """Removes every key."""
        self._structure.clear()


class MergeableFilter(MutableFilter):
    def merge(self, other: "Self") -> None:
        """Adds all that `other` holds, in place. An error changes nothing."""
        if not isinstance(other, Filter):
            message = f"a {type(self).__name__} cannot merge a {type(other).__name__}"
            raise MaybesetError("INCOMPATIBLE", message)
        self._structure.merge(other._structure)


class BloomFilter(MergeableFilter):
    """The classic filter. It holds `capacity` distinct keys at `false_positive_rate`.

    It refuses more keys before its rate doubles. Filters merge if they have the same options. To
    choose its dimensions yourself, give `bits` and `hashes` in place of a capacity and a rate.
    """

    _kind = "bloom"

    def __new__(
        cls,
        capacity: int | None = None,
        *,
        false_positive_rate: float | None = None,
        bits: int | None = None,
        hashes: int | None = None,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        labels = _options.labels(seed, metadata)
        if bits is None and hashes is None:
            rate = DEFAULT_RATE if false_positive_rate is None else false_positive_rate
            size = _options.whole("capacity", capacity), _options.rate(rate)
            return cls._of(_native.bloom(*size, labels))
        if capacity is not None or false_positive_rate is not None:
            message = "give either `capacity` and `false_positive_rate`, or `bits` and `hashes`"
            raise MaybesetError("INVALID_OPTION", message)
        shape = _options.whole("bits", bits), _options.whole("hashes", hashes, 32)
        return cls._of(_native.bloom_of_shape(*shape, labels))


class BlockedBloomFilter(MergeableFilter):
    """A Bloom filter that is a little larger and faster, since a key's bits are side by side."""

    _kind = "blocked-bloom"

    def __new__(
        cls,
        capacity: int,
        *,
        false_positive_rate: float = DEFAULT_RATE,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        size = _options.whole("capacity", capacity), _options.rate(false_positive_rate)
        return cls._of(_native.blocked_bloom(*size, _options.labels(seed, metadata)))


class CuckooFilter(MutableFilter):
    """A filter that can delete keys. It counts how often each was added."""

    _kind = "cuckoo"

    def __new__(
        cls,
        capacity: int,
        *,
        false_positive_rate: float = DEFAULT_RATE,
        bucket_size: int = 4,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        structure = _native.cuckoo(
            _options.whole("capacity", capacity),
            _options.rate(false_positive_rate),
            _options.whole("bucket_size", bucket_size, 32),
            _options.labels(seed, metadata),
        )
        return cls._of(structure)

    def delete(self, key: Key) -> bool:
        """Undoes one add, and says whether it did.

        Delete only a key that you added: deleting a false positive removes another key.
        """
        return self._structure.delete(key)

    def count(self, key: Key) -> int:
        """The key's adds less its deletes. It is too high about as often as a false positive."""
        return self._structure.count_of(key)
