"""What every filter that is one file can do."""

from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from maybeset import _files, _options
from maybeset._errors import MaybesetError
from maybeset._keys import Keys, as_batch, as_mask
from maybeset._native import Queryable, Structure

if TYPE_CHECKING:
    from typing_extensions import Self

Info: TypeAlias = dict[str, Any]
"""Has kind, count, byte_length, false_positive_rate, seed and metadata, and more by class."""


class Filter(Queryable):
    """A set that answers "no" or "maybe": `key in filter` is False only if the key is absent.

    Threads can share a filter. `load` gives this class itself for a kind that has no other.
    """

    _kind: ClassVar[str | None] = None

    def __new__(cls, *args: object, **options: object) -> "Self":
        how = "build(), from_bytes() or open()" if hasattr(cls, "build") else "maybeset.load()"
        raise TypeError(f"a {cls.__name__} comes from {how}")

    @classmethod
    def _of(cls, structure: Structure) -> "Self":
        if cls._kind not in (None, structure.kind):
            message = f'the file is of another kind, "{structure.kind}"; use maybeset.load'
            raise MaybesetError("WRONG_KIND", message)
        return Queryable.__new__(cls, structure)

    @classmethod
    def from_bytes(cls, data: _options.Bytes) -> "Self":
        """Loads a file, unless it is cut, damaged or of another kind."""
        return cls._of(Structure.load(_options.file_bytes("a file", data)))

    @classmethod
    def open(cls, path: _files.StrPath) -> "Self":
        """Loads the file at `path`. A name that ends in .gz is unpacked."""
        return cls.from_bytes(_files.read(path))

    def contains_many(self, keys: Keys) -> Any:
        """Answers for each key, in order. It is faster than a loop.

        A column of NumPy, pandas, Polars or pyarrow gives a mask of that library. Any other batch
        gives a list of bool.
        """
        return as_mask(self._structure.contains_many(as_batch(keys)), keys)

    def to_bytes(self) -> bytes:
        """The content of its .mset file."""
        return self._structure.to_bytes()

    def save(self, path: _files.StrPath) -> None:
        """Writes its file. A reader finds the old file or the new one, never a part."""
        _files.save(path, self.to_bytes())

    def info(self) -> Info:
        """Its kind, count, size, current false-positive rate and settings."""
        return self._structure.info()

    def __repr__(self) -> str:
        return describe(self, self.info())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (self.to_bytes(),), vars(self)


def describe(instance: object, info: Info) -> str:
    """The `repr` of a filter."""
    fields = (f"{name}={value!r}" for name, value in info.items() if value is not None)
    return f"<{type(instance).__name__} {' '.join(fields)}>"
