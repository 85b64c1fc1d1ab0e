"""The members of the classes, their options and their errors."""

import copy
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import maybeset
import numpy as np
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
from support import fails, keys

KEYS = keys(100)


def mutable(cls):
    def make(**options):
        made = cls(**{"capacity": 100} | options)
        made.update(KEYS)
        return made

    return make


MAKERS = {
    StaticFilter: lambda **options: StaticFilter.build(KEYS, **options),
    ExactSet: lambda **options: ExactSet.build(KEYS, ["other"], **options),
    StaticMap: lambda **options: StaticMap.build(dict.fromkeys(KEYS, 3), **options),
    **{cls: mutable(cls) for cls in (BloomFilter, BlockedBloomFilter, CuckooFilter, SeenSet)},
}
every_class = pytest.mark.parametrize("cls", MAKERS)


@every_class
def test_comes_back_the_same(cls, tmp_path):
    made = MAKERS[cls](seed="random", metadata="a note", false_positive_rate=0.001)
    file = made.to_bytes()
    made.save(tmp_path / "a.mset")
    made.save(str(tmp_path / "a.mset.gz"))
    for loaded in (
        cls.from_bytes(memoryview(file)),
        cls.open(tmp_path / "a.mset"),
        maybeset.load(tmp_path / "a.mset.gz"),
        pickle.loads(pickle.dumps(made)),
        copy.copy(made),
    ):
        assert type(loaded) is cls and loaded.to_bytes() == file and loaded.info() == made.info()
    info = made.info()
    assert info["byte_length"] == len(file) and 0 < info["seed"] < 2**53
    assert 90 < info["count"] < 110 and 0 < info["false_positive_rate"] < 0.002
    assert repr(made).startswith(f"<{cls.__name__} kind=") and "'a note'" in repr(made)
    with pytest.raises(TypeError):
        iter(made)


@every_class
def test_refuses_every_cut_and_flipped_byte(cls):
    file = MAKERS[cls]().to_bytes()
    for at in range(len(file)):
        for bad in file[:at], file[:at] + bytes([file[at] ^ 1]) + file[at + 1 :]:
            with fails("CORRUPT_DATA"):
                cls.from_bytes(bad)
    for bad in "text", None, 5, b"<!doctype html>":
        with fails("CORRUPT_DATA"):
            cls.from_bytes(bad)
    with fails("WRONG_KIND"):
        (ExactSet if cls is StaticFilter else StaticFilter).from_bytes(file)


@every_class
@pytest.mark.parametrize(
    ("option", "values"),
    [
        ("false_positive_rate", [0, 1, 1e-10, -1, float("nan"), "0.1", 10**400, -(10**400)]),
        ("seed", [-1, 2**64, 1.5, "7", True, None]),
        ("metadata", [7, b"note", "\ud800"]),
    ],
)
def test_names_a_bad_option(cls, option, values):
    for value in values:
        with fails("INVALID_OPTION", option) as caught:
            MAKERS[cls](**{option: value})
        assert caught.value.option == option


def test_an_unknown_option_is_not_ignored():
    for make in MAKERS.values():
        with pytest.raises(TypeError, match="rate"):
            make(rate=0.1)
    with pytest.raises(TypeError, match="build"):
        StaticFilter(KEYS)


def test_an_error_can_cross_processes():
    with fails("TOO_LARGE") as caught:
        BloomFilter(2**32 - 1, false_positive_rate=1e-9)
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.code, str(copied)) == ("TOO_LARGE", str(caught.value))


@pytest.mark.parametrize("cls", [BloomFilter, BlockedBloomFilter, CuckooFilter])
def test_a_full_filter_says_so_and_keeps_its_keys(cls):
    small = cls(1e2)
    assert small.add("ada") is True and small.add("ada") is False
    with fails("FILTER_FULL", "larger `capacity`$"):
        small.update([*KEYS, *range(10_000)])
    assert all(small.contains_many(KEYS[:99]))
    small.clear()
    assert "ada" not in small
    for capacity in 0, -1, None, 1.5, "5":
        with fails("INVALID_OPTION", "capacity"):
            cls(capacity)


@pytest.mark.parametrize("cls", [BloomFilter, BlockedBloomFilter, SeenSet])
def test_merge(cls):
    ours, theirs = cls(capacity=100), cls(capacity=100)
    theirs.add("ada")
    ours.merge(theirs)
    ours.merge(ours)
    assert "ada" in ours
    for other in cls(capacity=100, seed=1), CuckooFilter(100), {"grace"}:
        with fails("INCOMPATIBLE"):
            ours.merge(other)


def test_bloom_filter_of_exact_dimensions():
    assert BloomFilter(bits=64, hashes=3).info().items() >= {"bits": 64, "hashes": 3}.items()
    for options in {"bits": 64}, {"bits": 64, "hashes": 0}, {"bits": 8, "hashes": 1, "capacity": 1}:
        with fails("INVALID_OPTION"):
            BloomFilter(**options)


def test_cuckoo_filter_counts_and_deletes():
    online = CuckooFilter(100, bucket_size=2)
    online.update(["ada", "ada"])
    assert (online.count("ada"), online.count(None), online.info()["bucket_size"]) == (2, 0, 2)
    assert [online.delete("ada") for _ in range(3)] == [True, True, False]


def test_static_map():
    ports = StaticMap.build([("http", 80), ["zero", np.int8(0)], (None, 1)], value_bits=16)
    assert (ports["http"], ports.get("zero", 9), ports.get("x"), ports.get(None, 9)) == (
        80,
        0,
        None,
        9,
    )
    assert (ports.info()["count"], ports.info()["value_bits"]) == (2, 16)
    with pytest.raises(KeyError):
        ports["x"]
    for entries in [("a", 1), ("a", 2)], {"a": -1}, {"a": 2**32}, {"a": 1.5}, ["ab"], [(1, 2, 3)]:
        with fails("INVALID_KEY"):
            StaticMap.build(entries)


def test_a_patch_never_drops_known_absent_keys_unasked():
    fresh = StaticFilter.build(KEYS, false_positive_rate=1e-9, known_absent=["other"])
    weak = StaticFilter.build(KEYS, false_positive_rate=0.5, known_absent=range(100))
    loaded = StaticFilter.from_bytes(weak.to_bytes())
    for base in fresh, copy.copy(fresh), loaded:
        with fails("INVALID_OPTION", "known_absent"):
            base.create_patch(KEYS, ["new"])
    loaded.apply_patch(loaded.create_patch(KEYS, ["new"], known_absent=range(100), metadata="v2"))
    assert not any(loaded.contains_many([*KEYS, *range(100)])) and "new" in loaded
    assert loaded.info()["metadata"] == "v2"
    with fails("INCOMPATIBLE"):
        fresh.create_patch(KEYS[1:], ["new"], known_absent=[])
    with fails("INCOMPATIBLE"):
        fresh.apply_patch(weak.create_patch(KEYS, ["new"], known_absent=[]))


def test_threads_that_share_filters_lose_no_key():
    pair = BloomFilter(500_000), BloomFilter(500_000)

    def work(number):
        ours, theirs = pair[number % 2], pair[1 - number % 2]
        batch = np.arange(number * 10_000, (number + 1) * 10_000)
        ours.update(batch)
        ours.merge(theirs)
        return ours.contains_many(batch).all() and all(key in ours for key in batch[:100])

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(40)))
    pair[0].merge(pair[1])
    assert pair[0].contains_many(np.arange(400_000)).all()


def test_a_filter_answers_while_it_is_patched():
    base = StaticFilter.build(range(100_000))
    patch, kept = base.create_patch(range(100_000), range(10, 100_010)), np.arange(10, 100_000)
    with ThreadPoolExecutor(3) as pool:
        answers = pool.map(base.contains_many, [kept] * 20)
        list(pool.map(base.apply_patch, [patch] * 3))
        assert all(each.all() for each in answers)
    assert 0 not in base and 100_009 in base


def test_only_classes_get_the_public_module_name():
    # On Python 3.10, isinstance(dict[str, int], type) is true. This makes every version say so.
    program = """
import builtins, types
real = isinstance
builtins.isinstance = lambda x, cls: real(x, cls) or cls is type and real(x, types.GenericAlias)
import maybeset
print(maybeset.SeenSet.__module__, maybeset.MaybesetError.__module__)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"maybeset"] * 2


def test_needs_no_other_package():
    program = "import maybeset; print(maybeset.StaticFilter.build([1]).contains_many((1, None)))"
    # With -S, Python sees the installed wheel and nothing else.
    printed = subprocess.check_output([sys.executable, "-S", "-c", program], env=os.environ)
    assert printed.strip() == b"[True, False]"
