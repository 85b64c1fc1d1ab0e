"""Keeps the rows whose key a filter may hold."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from maybeset import _files
from maybeset._filter import Filter, Info
from maybeset._native import Structure
from maybeset._shards import ShardedFilter
from maybeset.spark._columns import SPACES, key_column, keys_in
from maybeset.spark._sources import is_url, open_filter

_KEY = "_maybeset_key"


def keep_matches(
    frame: DataFrame,
    column: str,
    filter: Filter | ShardedFilter | _files.StrPath,
    *,
    strip: bool = False,
) -> DataFrame:
    """The rows of `frame` whose `column` may be in `filter`: all that are, and a few that are not.

    `filter` is a filter, or its file or folder on the driver, and is copied to every executor. It
    can also be the URL of a sharded folder. Rows are then shuffled by shard, and each task
    downloads only its own. With `strip`, space around a key is ignored, as in a key file.
    """
    key = key_column(frame, column)
    opened = filter if isinstance(filter, Filter | ShardedFilter) else open_filter(filter)
    if isinstance(opened, ShardedFilter) and is_url(filter):
        text = key.cast("string")
        shard = _shard_of(F.btrim(text, F.lit(SPACES)) if strip else text, opened.info())
        frame = frame.where(key.isNotNull()).repartition(shard).sortWithinPartitions(shard)
    elif isinstance(opened, ShardedFilter):
        opened = ShardedFilter(_CopiedShards(opened))

    def keep(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            yield batch.drop_columns(_KEY).filter(opened.contains_many(keys_in(batch[_KEY], strip)))

    # Spark pickles the filter with the function, and broadcasts the two if they are large.
    return frame.withColumn(_KEY, key).mapInArrow(keep, frame.schema)


def _shard_of(key: Column, info: Info) -> Column:
    """The number of the shard that holds `key`, as docs/formats/shards.md defines it."""
    signed_seed = info["seed"] - 2**64 if info["seed"] >= 2**63 else info["seed"]
    routing_hash = F.xxhash64(F.lit(signed_seed).cast("long"), key)
    return F.shiftrightunsigned(routing_hash, 1) % int(info["shards"])


class _CopiedShards:
    """All the shards of a set in memory, for executors that cannot see the driver's disk."""

    def __init__(self, source: ShardedFilter) -> None:
        self._info = source.info()
        shards = map(source._shards.load, range(self._info["shards"]))
        self._files = [shard.to_bytes() for shard in shards]

    def info(self) -> Info:
        return self._info

    def load(self, index: int) -> Structure:
        return Structure.load(self._files[index])
