"""Times the Python package beside its peers, and prints the results as JSON.

Its arguments are two files with a URL on each line: the members, and the queries.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Container
from datetime import datetime, timedelta
from pathlib import Path

import abloom
import polars as pl
import pyarrow as pa
import rbloom
from maybeset import BlockedBloomFilter, BloomFilter, SeenSet, StaticFilter

RATE = 0.01
ROUNDS = 15
members, queries = (Path(path).read_text().splitlines() for path in sys.argv[1:])


def race(contenders: dict[str, Callable[[], object]], count: int) -> dict[str, float]:
    """The median nanoseconds of each contender for one of `count` keys. They take turns."""
    times: dict[str, list[int]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, run in contenders.items():
            start = time.perf_counter_ns()
            run()
            times[name].append(time.perf_counter_ns() - start)
    return {name: statistics.median(each) / count for name, each in times.items()}


def loop(container: Container[str], keys: list[str]) -> Callable[[], object]:
    return lambda: [key in container for key in keys]


def measure(keys: list[str], asked: list[str]) -> dict[str, dict[str, float]]:
    static = StaticFilter.build(keys, false_positive_rate=RATE)
    bloom, blocked = BloomFilter(len(keys)), BlockedBloomFilter(len(keys))
    # By default, both peers hash with Python's own hash, and cannot be saved.
    savable = abloom.BloomFilter(len(keys), RATE, serializable=True)
    unsavable = rbloom.Bloom(len(keys), RATE)
    for each in bloom, blocked, savable, unsavable:
        each.update(keys)
    arrow, polars, member_column = pa.array(asked), pl.Series(asked), pa.array(keys)
    query_times = race(
        {
            "StaticFilter": loop(static, asked),
            "BloomFilter": loop(bloom, asked),
            "BlockedBloomFilter": loop(blocked, asked),
            "abloom": loop(savable, asked),
            "rbloom": loop(unsavable, asked),
            "a list": lambda: static.contains_many(asked),
            "an Arrow column": lambda: static.contains_many(arrow),
            "a Polars column": lambda: static.contains_many(polars),
        },
        len(asked),
    )
    build_times = race(
        {
            "StaticFilter": lambda: StaticFilter.build(member_column),
            "BlockedBloomFilter": lambda: BlockedBloomFilter(len(keys)).update(member_column),
            "abloom": lambda: abloom.BloomFilter(len(keys), RATE, serializable=True).update(keys),
        },
        len(keys),
    )
    files = {
        "StaticFilter": static.to_bytes(),
        "BloomFilter": bloom.to_bytes(),
        "abloom": savable.to_bytes(),
    }
    bits = {name: 8 * len(file) / len(keys) for name, file in files.items()}
    return {"query": query_times, "build": build_times, "bits": bits}


def measure_history() -> float:
    """The nanoseconds to load 5,000 reads, made over a month, and to filter 2,000 candidates."""
    seen, now = SeenSet(owner="ada", ttl=timedelta(days=90)), datetime.now()
    for index, url in enumerate(members[:5000]):
        seen.add(url, at=now - index * timedelta(days=30) / 5000)
    file, candidates = seen.to_bytes(), queries[:2000]

    def requests() -> None:
        for _ in range(200):
            SeenSet.from_bytes(file, owner="ada").unseen(candidates)

    return race({"requests": requests}, 200)["requests"]


small = measure(members[:10_000], queries[:10_000])
print(
    json.dumps({"large": measure(members, queries), "small": small, "history": measure_history()})
)
