"""What a reader has already seen."""

import numbers
import time
from collections.abc import Callable, Iterable, Sized
from datetime import datetime, timedelta
from itertools import compress
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from maybeset import _files, _native, _options
from maybeset._errors import MaybesetError
from maybeset._filter import Info
from maybeset._keys import Key, Keys, as_batch, check_batch, is_arrow
from maybeset._mutable import MergeableFilter

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

Item = TypeVar("Item")

_MILLISECOND = timedelta(milliseconds=1)
_LAST_SECOND = 253_402_300_800
"""The end of the year 9999. A clock that gives milliseconds by mistake is far beyond it."""
_NEGATION = bytes.maketrans(b"\0\1", b"\1\0")


class SeenOptions(TypedDict, total=False):
    """The options that a set can be given when it is made or loaded."""

    owner: str | int | None
    ttl: timedelta | None
    capacity: int | None
    false_positive_rate: float | None
    device: str | None
    now: Callable[[], float] | None


class SeenSet(MergeableFilter):
    """One reader's history. It grows, expires, and syncs with the SeenSet in their browsers.

    owner: whose history it is. Sets with different owners refuse to merge or sync.
    ttl: for how long a read is remembered. The default is for ever, which is `timedelta.max`.
    capacity, false_positive_rate: by default, the rate grows to 0.001 at a million keys.
    device: a name under which this copy adds, which keeps a set small that is loaded for each add.
        Copies that share a name must each start from what the last one saved.
    now: gives the time in seconds, as `time.time` does.
    """

    _kind = "seen"
    _now: Callable[[], float] | None = None

    def __new__(
        cls,
        *,
        seed: _options.Seed = 0,
        metadata: str | None = None,
        **options: "Unpack[SeenOptions]",
    ) -> "Self":
        return cls._of(_native.seen_set(_options.labels(seed, metadata)))._configure(**options)

    @classmethod
    def from_bytes(cls, data: _options.Bytes, **options: "Unpack[SeenOptions]") -> "Self":
        """Loads a file. Options that are given replace the stored ones, but an owner must match."""
        return super().from_bytes(data)._configure(**options)

    @classmethod
    def open(cls, path: _files.StrPath, **options: "Unpack[SeenOptions]") -> "Self":
        """Like `from_bytes`, for the file at `path`."""
        return cls.from_bytes(_files.read(path), **options)

    @property
    def owner(self) -> str | None:
        """Whose history it is, or None for a guest's."""
        owner: str | None = self._structure.info()["owner"]
        return owner

    def unseen(self, items: Iterable[Item], key: Callable[[Item], Key] | None = None) -> list[Item]:
        """Those of `items` that the reader has not seen, in order. `key` gives an item's key."""
        check_batch(items)
        if hasattr(items, "columns"):
            raise MaybesetError("INVALID_KEY", "pass one column of the table, or its rows")
        rows = items.to_pylist() if hasattr(items, "to_pylist") else list(items)
        # A column is read as it is, since only it knows how exact its floats are.
        keys = map(key, rows) if key else items if isinstance(items, Sized) else rows
        self._tell_time()
        are_seen = self._structure.contains_many(as_batch(keys))
        return list(compress(rows, are_seen.translate(_NEGATION)))

    def add(self, key: Key, *, at: datetime | None = None) -> bool:
        """Adds a read, and says whether it was new. `at` dates it, to import a history."""
        self._tell_time()
        if at is None:
            return super().add(key)
        return _native.add_at(self._structure, [key], _milliseconds_at(at))

    def update(self, keys: Keys, *, at: datetime | None = None) -> None:
        """Adds reads. After an error, some of them may have been added."""
        batch = as_batch(keys)
        self._tell_time()
        if at is not None:
            _native.add_at(self._structure, batch, _milliseconds_at(at))
        elif isinstance(batch, Sized) or is_arrow(batch):
            self._structure.update(batch)
        else:
            # Each read is dated as it comes, so that a slow source cannot shorten its ttl.
            for key in batch:
                self.add(key)

    def delete(self, key: Key) -> bool:
        """Undoes every add of `key` that this copy has seen, and says whether it was there."""
        self._tell_time()
        return self._structure.delete(key)

    def respond(self, message: _options.Bytes) -> bytes:
        """Takes in a message from a browser's `sync`, and returns the reply.

        Store the set before you send the reply. A message that is refused changes nothing.
        """
        self._tell_time()
        return _native.respond(self._structure, _options.file_bytes("a sync message", message))

    def erase(self) -> None:
        """Destroys every read so far, here and on each device when it next syncs with this set."""
        self._tell_time()
        _native.erase(self._structure)

    def prune(self) -> None:
        """Drops the expired reads now. Otherwise they stay in its file, hidden, for a day."""
        self._tell_time()
        _native.prune(self._structure)

    def __contains__(self, key: object, /) -> bool:
        self._tell_time()
        return key in self._structure

    def __len__(self) -> int:
        return int(self.info()["count"])

    def contains_many(self, keys: Keys) -> Any:
        self._tell_time()
        return super().contains_many(keys)

    def merge(self, other: "Self") -> None:
        self._tell_time()
        super().merge(other)

    def to_bytes(self) -> bytes:
        self._tell_time()
        return super().to_bytes()

    def info(self) -> Info:
        self._tell_time()
        info = super().info()
        return info | {"ttl": info["ttl"] and info["ttl"] * _MILLISECOND}

    def __reduce__(self) -> tuple[Any, ...]:
        # The clock is needed from the start, since loading hides and drops what has expired by it.
        return _restore, (type(self), self.to_bytes(), self._now), vars(self)

    def _configure(
        self,
        *,
        owner: str | int | None = None,
        ttl: timedelta | None = None,
        capacity: int | None = None,
        false_positive_rate: float | None = None,
        device: str | None = None,
        now: Callable[[], float] | None = None,
    ) -> "Self":
        if not (now is None or callable(now)):
            raise _options.invalid("now", "a function, such as time.time", now)
        self._now = now
        _native.configure(
            self._structure,
            None if capacity is None else _options.whole("capacity", capacity),
            None if false_positive_rate is None else _options.rate(false_positive_rate),
            None if ttl is None else _milliseconds_of(ttl),
            None if owner is None else _name("owner", _digits_if_number(owner)),
            None if device is None else _name("device", device),
        )
        self._tell_time()
        return self

    def _tell_time(self) -> None:
        seconds = (self._now or time.time)()
        if not (isinstance(seconds, int | float) and 0 <= seconds < _LAST_SECOND):
            raise _options.invalid("now", "a clock in seconds since 1970", seconds)
        _native.set_time(self._structure, int(seconds * 1000))


def _restore(cls: type[SeenSet], data: bytes, now: Callable[[], float] | None) -> SeenSet:
    return cls.from_bytes(data, now=now)


def _digits_if_number(owner: object) -> object:
    is_number = isinstance(owner, numbers.Integral) and not isinstance(owner, bool)
    return format(owner, "d") if is_number else owner


def _name(option: str, name: object) -> str:
    if name == "":
        raise _options.invalid(option, "a str that is not empty", name)
    return _options.text(option, name)


def _milliseconds_of(ttl: object) -> int:
    """A bare number is refused: Python counts seconds, and the npm package milliseconds."""
    if not isinstance(ttl, timedelta) or ttl < _MILLISECOND:
        raise _options.invalid("ttl", "a positive timedelta, such as timedelta(days=90)", ttl)
    return 0 if ttl == timedelta.max else ttl // _MILLISECOND


def _milliseconds_at(at: object) -> int:
    # pandas' NaT is a datetime whose year is NaN.
    if not (isinstance(at, datetime) and at.year >= 1970):
        raise _options.invalid("at", "a datetime from 1970 on", at)
    return max(0, int(at.timestamp() * 1000))
