"""The structures that are built once, from keys that are all known."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, overload

from maybeset import _native, _options
from maybeset._errors import MaybesetError
from maybeset._filter import Filter
from maybeset._keys import Key, Keys, as_batch, check_batch
from maybeset._options import DEFAULT_RATE, Seed

if TYPE_CHECKING:
    from typing_extensions import Self

Default = TypeVar("Default")


class StaticFilter(Filter):
    """The smallest filter: 6.74 bits a key at a false-positive rate of 1%."""

    _kind = "static"
    _has_known_absent = False
    """The file shows only those known-absent keys that would have been false positives."""

    @classmethod
    def build(
        cls,
        keys: Keys,
        *,
        false_positive_rate: float = DEFAULT_RATE,
        known_absent: Keys | None = None,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        """Builds a filter of `keys`. Their order and repeats make no difference to its bytes.

        The keys of `known_absent` answer "no", unless they are also in `keys`.
        """
        structure, has_known_absent = _native.static_filter(
            as_batch(keys),
            () if known_absent is None else as_batch(known_absent),
            _options.rate(false_positive_rate),
            _options.labels(seed, metadata),
        )
        built = cls._of(structure)
        built._has_known_absent = has_known_absent
        return built

    def create_patch(
        self,
        base_keys: Keys,
        current_keys: Keys,
        *,
        known_absent: Keys | None = None,
        metadata: str | None = None,
    ) -> bytes:
        """The bytes that turn this filter, built from `base_keys`, into one of `current_keys`.

        If the filter has `known_absent` keys, pass them again, or [] to drop them.
        """
        info = self.info()
        patch = _native.create_patch(
            self._structure,
            as_batch(base_keys),
            as_batch(current_keys),
            None if known_absent is None else as_batch(known_absent),
            _options.labels(info["seed"], info["metadata"] if metadata is None else metadata),
        )
        if patch is None or (known_absent is None and self._has_known_absent):
            problem = "the filter has `known_absent` keys, which this patch would drop"
            message = f"{problem}; pass them again, or [] to drop them"
            raise MaybesetError("INVALID_OPTION", message, "known_absent")
        return patch

    def apply_patch(self, patch: _options.Bytes) -> None:
        """Turns this into the filter that `patch` was made for, in place of any earlier patch."""
        self._structure.apply_patch(_options.file_bytes("a patch", patch))


class ExactSet(Filter):
    """A set with no wrong answer for any key that it was built from, member or not."""

    _kind = "exact-set"

    @classmethod
    def build(
        cls,
        members: Keys,
        non_members: Keys,
        *,
        false_positive_rate: float = DEFAULT_RATE,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        """A key in both batches is a member. The rate is for keys that are in neither."""
        settings = _options.rate(false_positive_rate), _options.labels(seed, metadata)
        return cls._of(_native.exact_set(as_batch(members), as_batch(non_members), *settings))


class StaticMap(Filter):
    """A fixed map from keys to small whole numbers, which stores no keys.

    A key that it was not built with gets no value, or at the false-positive rate an arbitrary one.
    """

    _kind = "static-map"
    # Python would otherwise iterate by asking for the keys 0, 1, 2 and so on.
    __iter__ = None

    @classmethod
    def build(
        cls,
        entries: Mapping[Any, int] | Iterable[tuple[Key, int]],
        *,
        false_positive_rate: float = DEFAULT_RATE,
        value_bits: int | None = None,
        seed: Seed = 0,
        metadata: str | None = None,
    ) -> "Self":
        """Builds from a dict, or from (key, value) pairs. A key with two values is an error.

        `value_bits` is from 1 to 32: by default, as many as the largest value needs.
        """
        check_batch(entries)
        structure = _native.static_map(
            entries.items() if hasattr(entries, "items") else entries,
            _options.rate(false_positive_rate),
            None if value_bits is None else _options.whole("value_bits", value_bits, 32),
            _options.labels(seed, metadata),
        )
        return cls._of(structure)

    @overload
    def get(self, key: Key) -> int | None: ...
    @overload
    def get(self, key: Key, default: Default) -> int | Default: ...
    def get(self, key: Key, default: object = None) -> object:
        """The value of `key`, or else `default`."""
        value = self._structure.get(key)
        return default if value is None else value

    def __getitem__(self, key: Key) -> int:
        value = self._structure.get(key)
        if value is None:
            raise KeyError(key)
        return value
