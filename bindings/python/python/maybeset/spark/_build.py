"""Builds a sharded filter, with the same bytes as `maybeset build --shards`.

Executors hash the keys, Spark brings each shard's hashes together, and executors build the shards.
The driver then writes them to a folder on its own disk.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pyarrow as pa
from pyspark import StorageLevel
from pyspark.sql import DataFrame

from maybeset import _files, _options, _shard_folder
from maybeset._errors import MaybesetError
from maybeset._native import Manifest, Splitter, solve_shard
from maybeset._shards import ShardedFilter
from maybeset.spark._columns import key_column, keys_in

_SCHEMA = "shard int, data binary"
_RUN_ROWS = 2**22
"""How many rows a task hashes before it hands them to Spark. More make fewer, longer parts."""
_PART_BYTES = 2**16
"""Spark puts 10,000 rows into a batch, which must stay under 2 GB."""


def build_shards(
    frame: DataFrame,
    column: str,
    *,
    shards: int,
    output: _files.StrPath,
    false_positive_rate: float = _options.DEFAULT_RATE,
    seed: _options.Seed = 0,
    metadata: str | None = None,
    strip: bool = False,
    allow_empty: bool = False,
) -> ShardedFilter:
    """Writes a filter of the keys in `column` to the folder `output`, on the driver, and opens it.

    With `strip`, space around a key is ignored and blank text is no key, as in a key file. A
    column with no keys is an error unless `allow_empty`, since its filter would answer only "no".
    """
    keys = frame.select(key_column(frame, column))
    rate, (seed, note) = _options.rate(false_positive_rate), _options.labels(seed, metadata)
    shards, folder = _options.whole("shards", shards, 32), Path(output)
    # These three refuse bad options before any work is handed out.
    manifest = Manifest(shards, (seed, note))
    empty_shard = solve_shard([], rate, seed)
    _shard_folder.replaceable_set(folder)

    parts = keys.mapInArrow(lambda batches: _split(batches, shards, seed, strip), _SCHEMA)
    tasks = min(shards, int(frame.sparkSession.conf.get("spark.sql.shuffle.partitions") or 1))
    by_shard = parts.repartition(tasks, "shard").sortWithinPartitions("shard")
    solved = by_shard.mapInArrow(lambda batches: _solve(batches, rate, seed), _SCHEMA)
    solved.persist(StorageLevel.DISK_ONLY)
    try:
        # This solves all shards in parallel. The iterator alone would run one task at a time.
        if solved.count() == 0 and not allow_empty:
            message = f"{column} has no keys; to write an empty filter, give `allow_empty`"
            raise MaybesetError("INVALID_OPTION", message, "allow_empty")
        rows = solved.toLocalIterator(prefetchPartitions=True)
        files = ((row.shard, bytes(row.data)) for row in rows)
        _shard_folder.write_set(folder, manifest, _with_empty(files, shards, empty_shard))
    finally:
        solved.unpersist()
    return ShardedFilter.open(folder)


def _split(
    batches: Iterable[pa.RecordBatch], shards: int, seed: int, strip: bool
) -> Iterator[pa.RecordBatch]:
    splitter = Splitter(shards, seed)
    for batch in batches:
        if splitter.add(keys_in(batch[0], strip)) >= _RUN_ROWS:
            yield _batch_of(_parts_of(splitter))
    yield _batch_of(_parts_of(splitter))


def _parts_of(splitter: Splitter) -> list[tuple[int, bytes]]:
    return [
        (shard, hashes[start : start + _PART_BYTES])
        for shard, hashes in splitter.take_hashes()
        for start in range(0, len(hashes), _PART_BYTES)
    ]


def _solve(batches: Iterable[pa.RecordBatch], rate: float, seed: int) -> Iterator[pa.RecordBatch]:
    rows = (row for each in batches for row in zip(*each.to_pydict().values(), strict=True))
    for shard, own in groupby(rows, itemgetter(0)):
        yield _batch_of([(shard, solve_shard(map(itemgetter(1), own), rate, seed))])


def _batch_of(rows: list[tuple[int, bytes]]) -> pa.RecordBatch:
    shards = pa.array(map(itemgetter(0), rows), pa.int32())
    return pa.record_batch({"shard": shards, "data": pa.array(map(itemgetter(1), rows), "binary")})


def _with_empty(
    files: Iterable[tuple[int, bytes]], shards: int, empty_shard: bytes
) -> Iterator[tuple[int, bytes]]:
    """A shard that got no keys has a file too, since a missing one proves nothing."""
    missing = set(range(shards))
    for index, file in files:
        missing.remove(index)
        yield index, file
    yield from ((index, empty_shard) for index in missing)
