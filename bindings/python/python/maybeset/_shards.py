"""Querying a set that is split into shards."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from maybeset import _files, _options
from maybeset._filter import Info, describe
from maybeset._keys import Keys, as_batch, as_mask
from maybeset._native import Splitter, Structure
from maybeset._shard_folder import BuiltShards, read_manifest

if TYPE_CHECKING:
    from typing_extensions import Self

DEFAULT_CACHE_BYTES = 2**31


class Shards(Protocol):
    """Where the shards of one set come from. It can be pickled."""

    def info(self) -> Info: ...
    def load(self, index: int) -> Structure: ...


class ShardedFilter:
    """A set in a folder of shards. A query loads only the shards that its keys fall in.

    A shard that is missing or damaged is an error, and never answers "no".
    """

    def __init__(self, shards: Shards, cache_bytes: int = DEFAULT_CACHE_BYTES) -> None:
        if not hasattr(shards, "load"):
            raise TypeError("a ShardedFilter comes from open()")
        self._shards, self._cache_bytes = shards, cache_bytes
        self._info = info = shards.info()
        self._router = Splitter(info["shards"], info["seed"])
        # Keys spread evenly, so all shards are about as large.
        kept = max(1, cache_bytes * info["shards"] // info["byte_length"])
        self._load = functools.lru_cache(min(kept, info["shards"]))(shards.load)

    @classmethod
    def open(cls, folder: _files.StrPath, *, cache_bytes: int = DEFAULT_CACHE_BYTES) -> "Self":
        """Opens a folder that `maybeset build --shards` or `maybeset.spark.build_shards` wrote.

        It keeps up to `cache_bytes` of shards in memory. It stays with the build that it opened.
        """
        path = Path(folder).absolute()
        shards = BuiltShards(read_manifest(path), functools.partial(_files.read_in, path))
        return cls(shards, _options.whole("cache_bytes", cache_bytes))

    def __contains__(self, key: object, /) -> bool:
        index = self._router.shard_of(key)
        return index is not None and key in self._load(index)

    def contains_many(self, keys: Keys) -> Any:
        """Like `Filter.contains_many`. It loads each shard at most once."""
        splitter = Splitter(self._info["shards"], self._info["seed"])
        splitter.add(as_batch(keys))
        return as_mask(splitter.take_answers(self._load), keys)

    def info(self) -> Info:
        """Describes the whole set, and adds `shards`."""
        return dict(self._info)

    def __repr__(self) -> str:
        return describe(self, self._info)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle has the folder's path and manifest, and not the shards."""
        return type(self), (self._shards, self._cache_bytes)
