"""Opening a filter whose kind is not known beforehand."""

import os

from maybeset import _files, _options
from maybeset._filter import Filter
from maybeset._mutable import BlockedBloomFilter, BloomFilter, CuckooFilter
from maybeset._native import Structure
from maybeset._seen import SeenSet
from maybeset._static import ExactSet, StaticFilter, StaticMap

_CLASSES = StaticFilter, ExactSet, StaticMap, BloomFilter, BlockedBloomFilter, CuckooFilter, SeenSet
_BY_KIND: dict[str | None, type[Filter]] = {each._kind: each for each in _CLASSES}


def load(source: _options.Bytes | _files.StrPath) -> Filter:
    """Loads a filter of any kind from its bytes, or from the file at a path.

    A kind that has no class in Python, such as a xor filter, gives a `Filter`, which only answers.
    """
    is_path = isinstance(source, str | os.PathLike)
    data = _files.read(source) if is_path else _options.file_bytes("a file", source)  # type: ignore[arg-type]
    structure = Structure.load(data)
    return _BY_KIND.get(structure.kind, Filter)._of(structure)
