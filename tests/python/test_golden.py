"""Python writes and reads the same bytes as Rust and the npm package."""

from datetime import timedelta

import maybeset
import pytest
from maybeset import (
    BlockedBloomFilter,
    BloomFilter,
    CuckooFilter,
    ExactSet,
    SeenSet,
    StaticFilter,
    StaticMap,
)
from support import GOLDEN, ROOT, Clock, fails, golden, keys

LABELS = {"seed": 0x0123456789ABCDEF, "metadata": "golden ✓"}
KEYS, OTHERS = keys(2000), keys(2000, 4000)


def filled(empty):
    empty.update(KEYS)
    return empty


MAKERS = {
    "static": lambda: StaticFilter.build(KEYS, **LABELS),
    "static-known-absent": lambda: StaticFilter.build(KEYS, known_absent=OTHERS, **LABELS),
    "exact-set": lambda: ExactSet.build(KEYS, OTHERS, **LABELS),
    "static-map": lambda: StaticMap.build({key: i % 2 for i, key in enumerate(KEYS)}, **LABELS),
    "bloom": lambda: filled(BloomFilter(2000, **LABELS)),
    "blocked-bloom": lambda: filled(BlockedBloomFilter(2000, **LABELS)),
    "cuckoo": lambda: filled(CuckooFilter(2000, **LABELS)),
    "seen-v3": lambda: filled(SeenSet(capacity=2000, device="phone", now=Clock(20_000), **LABELS)),
}
QUERY_ONLY = [
    *["xor", "binary-fuse", "partitioned-bloom", "scalable-bloom", "scalable-bloom-grown"],
    *["counting-bloom", "deletable-bloom", "shared-bloom", "d-left", "quotient"],
]
NO_FILTERS = [
    *["hyperloglog", "count-min", "top-k", "minhash", "lsh", "invertible-bloom"],
    *["url-blocklist", "url-blocklist-v2", "url-patch", "patch", "sharded", "seen-v3-request"],
]


@pytest.mark.parametrize("name", MAKERS)
def test_writes_and_loads_the_golden_file(name):
    made = MAKERS[name]()
    assert made.to_bytes() == golden(name)
    loaded = maybeset.load(GOLDEN / f"{name}.mset")
    assert type(loaded) is type(made)
    assert all(loaded.contains_many(KEYS)) and all(key in loaded for key in KEYS)
    assert loaded.info().items() >= LABELS.items()


def test_patch():
    base = StaticFilter.from_bytes(golden("static"))
    assert base.create_patch(KEYS, keys(100, 2100)) == golden("patch")
    base.apply_patch(golden("patch"))
    assert base.contains_many(keys(2100)) == [False] * 100 + [True] * 2000


@pytest.mark.parametrize("name", [*QUERY_ONLY, "stable-bloom", "inverse-bloom"])
def test_load_answers_for_every_other_kind_of_filter(name):
    loaded = maybeset.load(golden(name))
    assert type(loaded) is maybeset.Filter and loaded.to_bytes() == golden(name)
    answers = loaded.contains_many([*KEYS, *OTHERS, None])
    assert answers == [key in loaded for key in [*KEYS, *OTHERS, None]]
    # The last two kinds forget some keys by design.
    assert sum(answers[:2000]) >= (2000 if name in QUERY_ONLY else 1800)
    assert sum(answers[2000:]) < 40


@pytest.mark.parametrize("name", NO_FILTERS)
def test_load_refuses_what_is_no_filter_of_keys(name):
    with fails("WRONG_KIND"):
        maybeset.load(golden(name))


def test_history_with_an_erasure_and_tombstones():
    clock = Clock(19_999)
    seen = SeenSet(ttl=timedelta(days=10), device="phone", owner="ada", now=clock, **LABELS)
    seen.erase()
    for day in range(10):
        clock.day = 20_000 + day
        seen.update(keys(210 * day, 210 * (day + 1)))
    assert all(seen.delete(key) for key in keys(2000, 2100))
    assert seen.to_bytes() == golden("seen-v3-ttl")


def test_reply_to_a_sync():
    server = SeenSet.from_bytes(golden("seen-v3-ttl"), device="server", now=Clock(20_009))
    server.add("server")
    assert server.respond(golden("seen-v3-request")) == golden("seen-v3-reply")
    assert "phone" in server


@pytest.mark.parametrize("name", ["seen", "seen-v2", "seen-ttl", "seen-v2-ttl"])
def test_histories_of_earlier_versions(name):
    assert SeenSet.from_bytes(golden(name), now=Clock(20_009)).unseen(KEYS) == []


def test_the_three_packages_have_one_version():
    assert f'"version": "{maybeset.__version__}"' in (ROOT / "package.json").read_text()
    assert f'version = "{maybeset.__version__}"' in (ROOT / "Cargo.toml").read_text()
