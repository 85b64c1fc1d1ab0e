"""Compact sets that answer "no" or "maybe". Their files are those of the npm package maybeset.

>>> disposable = StaticFilter.build(["trash.example", "burner.example"])
>>> "trash.example" in disposable
True
"""

from maybeset._errors import MaybesetError
from maybeset._filter import Filter, Info
from maybeset._keys import Key, Keys
from maybeset._load import load
from maybeset._mutable import BlockedBloomFilter, BloomFilter, CuckooFilter
from maybeset._native import VERSION as __version__
from maybeset._seen import SeenSet
from maybeset._shards import ShardedFilter
from maybeset._static import ExactSet, StaticFilter, StaticMap

__all__ = [
    "BlockedBloomFilter",
    "BloomFilter",
    "CuckooFilter",
    "ExactSet",
    "Filter",
    "Info",
    "Key",
    "Keys",
    "MaybesetError",
    "SeenSet",
    "ShardedFilter",
    "StaticFilter",
    "StaticMap",
    "__version__",
    "load",
]

# Tracebacks and pickles then have the public names, which do not change when a class moves.
for _name in __all__:
    # Not isinstance, which on Python 3.10 takes an alias such as `Info` for a class.
    if type(globals()[_name]) is type:
        globals()[_name].__module__ = __name__
