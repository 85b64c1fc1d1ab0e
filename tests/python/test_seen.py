"""A SeenSet as a server uses it. tests/docs/guide-python.test.js syncs one with a real browser."""

import copy
import time
from datetime import datetime, timedelta, timezone

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from maybeset import SeenSet
from support import DAY, Clock, fails, golden

WEEK = timedelta(days=7)


def test_unseen_keeps_the_items_and_their_order():
    seen = SeenSet()
    seen.update([2, "tides"])
    assert len(seen) == 2
    for items in [3, 2, 1], iter([3, 2, 1]), *(make([3, 2, 1]) for make in COLUMNS):
        assert seen.unseen(items) == [3, 1]
    articles = [{"id": "owls"}, {"id": "tides"}]
    assert seen.unseen(articles, key=lambda article: article["id"]) == articles[:1]
    for items in "tides", pd.DataFrame({"id": [2]}), pl.DataFrame({"id": [2]}), articles:
        with fails("INVALID_KEY"):
            seen.unseen(items)


COLUMNS = np.array, pd.Series, pl.Series, pa.array


@pytest.mark.parametrize(
    "ask",
    [
        lambda seen: "tides" in seen,
        lambda seen: seen.contains_many(["tides"])[0],
        lambda seen: not seen.unseen(["tides"]),
        lambda seen: len(seen) == 1,
        lambda seen: "tides" in copy.copy(seen),
    ],
)
def test_every_question_reads_the_clock(ask):
    clock = Clock(20_000)
    seen = SeenSet(ttl=WEEK, now=clock)
    seen.add("tides")
    clock.day += 6.9
    assert ask(seen)
    clock.day += 0.2
    assert not ask(seen)


def test_prune_drops_what_has_expired():
    clock = Clock(20_000)
    seen = SeenSet(ttl=WEEK, now=clock)
    seen.update(range(1000))
    clock.day += 7.1
    assert len(seen.to_bytes()) > 2000
    seen.prune()
    assert len(seen.to_bytes()) < 100


def test_reads_can_be_dated():
    seen, now = SeenSet(ttl=WEEK), datetime.now(timezone.utc)
    assert seen.add("recent", at=now - timedelta(days=6)) is True
    seen.update(pl.Series(["old", None]), at=now - timedelta(days=9))
    assert seen.unseen(["recent", "old"]) == ["old"]
    for at in time.time(), pd.NaT, datetime(1960, 1, 1):
        with fails("INVALID_OPTION", "`at`"):
            seen.add("a", at=at)


def test_a_slow_iterator_does_not_shorten_the_ttl():
    def slowly():
        clock.day += 10
        yield "tides"

    clock = Clock(20_000)
    seen = SeenSet(ttl=WEEK, now=clock)
    seen.update(slowly())
    assert "tides" in seen


@pytest.mark.parametrize("at", [None, datetime(2020, 1, 1)])
def test_an_iterator_may_reuse_one_buffer(at):
    def reused():
        buffer = bytearray()
        for key in b"tides", b"owls":
            buffer[:] = key
            yield buffer

    seen = SeenSet()
    seen.update(reused(), at=at)
    assert seen.unseen(["tides", "owls", "maps"]) == ["maps"]


def test_erase_spreads_to_other_copies():
    server = SeenSet(owner=7)
    server.add("tides")
    phone = copy.copy(server)
    server.erase()
    phone.merge(server)
    assert (len(server), len(phone), phone.owner) == (0, 0, "7")


def test_loading_changes_the_options_that_are_given():
    file = SeenSet(ttl=WEEK, capacity=500).to_bytes()
    assert SeenSet.from_bytes(file).owner is None
    info = SeenSet.from_bytes(file, owner="ada", ttl=2 * WEEK).info()
    assert (info["owner"], info["ttl"], info["capacity"]) == ("ada", 2 * WEEK, 500)
    assert SeenSet.from_bytes(file, ttl=timedelta.max).info()["ttl"] is None


def test_one_persons_history_never_touches_anothers():
    grace = SeenSet(owner="grace", seed=0x0123456789ABCDEF)
    before = grace.to_bytes()
    with fails("INCOMPATIBLE", "owner"):
        grace.respond(golden("seen-v3-request"))
    with fails("INCOMPATIBLE", "owner"):
        SeenSet.from_bytes(before, owner="ada")
    for message in b"", "text", golden("seen-v3-request")[:-1]:
        with fails("CORRUPT_DATA"):
            grace.respond(message)
    with fails("TOO_LARGE"):
        grace.respond(bytes(2**24 + 1))
    assert grace.to_bytes() == before


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *[("ttl", value) for value in (90 * DAY, timedelta(0), -WEEK)],
        *[("owner", value) for value in ("", True, 1.5, "x" * 256)],
        *[("now", value) for value in (5, datetime.now, lambda: time.time() * 1000)],
        *[("device", value) for value in (5, "")],
    ],
)
def test_names_a_bad_option(option, value):
    with fails("INVALID_OPTION", option):
        SeenSet(**{option: value})
