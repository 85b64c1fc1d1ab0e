"""Which values are keys, and which are batches."""

import enum
import fileinput
import io
import tempfile
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from maybeset import BloomFilter, StaticFilter
from support import fails


def file_of(batch):
    return StaticFilter.build(batch, false_positive_rate=1e-9).to_bytes()


class Level(enum.IntEnum):
    ANSWER = 42


class Name(str):
    pass


@pytest.mark.parametrize(
    "key",
    [
        *[42, 42.0, b"42", bytearray(b"42"), memoryview(b"42"), Level.ANSWER, Name("42")],
        *[np.int8(42), np.uint64(42), np.float16(42), np.float32(42), np.str_("42")],
    ],
    ids=repr,
)
def test_every_form_of_a_key_is_its_text(key):
    assert file_of([key]) == file_of(["42"])
    assert key in StaticFilter.build(["42"])


@pytest.mark.parametrize(
    ("key", "text"),
    [
        (-(2**63) - 1, "-9223372036854775809"),
        (10**40, "1" + "0" * 40),
        (-0.0, "0"),
        (2.0**53 - 1, "9007199254740991"),
        (np.float32(-(2**24) + 1), "-16777215"),
        ("a\ud800b\udc00", "a\ufffdb\ufffd"),
        ("\ufeff\ud800", "\ufeff\ufffd"),
        ("\ud83d\udd11", "🔑"),
        ("é", "é".encode()),
    ],
    ids=ascii,
)
def test_edges_are_as_in_javascript(key, text):
    assert file_of([key]) == file_of([text])


def test_keys_are_compared_exactly():
    built = StaticFilter.build(["007", "é", "Ada", ""], false_positive_rate=1e-9)
    assert built.contains_many([7, "e\u0301", "ada", " ", ""]) == [False] * 4 + [True]


@pytest.mark.parametrize(
    "null", [None, float("nan"), np.float32("nan"), pd.NA, pd.NaT, np.ma.masked], ids=repr
)
def test_a_null_is_no_key(null):
    assert file_of(["a", null]) == file_of(["a"])
    full = BloomFilter(bits=1, hashes=1)
    assert full.add(null) is False and "a" not in full
    full.add("a")
    assert null not in full and full.contains_many([null, "b"]) == [False, True]


@pytest.mark.parametrize(
    "value",
    [
        *[1.5, 2.0**53, -(2.0**53), 1e300, float("inf"), np.float32(2**24), np.float16(2048)],
        *[True, np.True_, Decimal(1), 1j, ("a",), ["a"], object(), np.array([1.0])],
        pa.scalar(None, "int64"),
        # Before NumPy 2.3, its booleans had an __index__.
        type("bool_", (), {"__index__": lambda self: 1})(),
    ],
    ids=lambda value: type(value).__name__,
)
def test_anything_else_is_refused(value):
    empty = BloomFilter(10)
    for call in empty.__contains__, empty.add, lambda key: StaticFilter.build(["a", key]):
        with fails("INVALID_KEY"):
            call(value)


def test_a_key_has_the_limit_of_the_npm_package():
    assert b"x" * 2**24 in StaticFilter.build(["x" * 2**24])
    for key in "x" * (2**24 + 1), b"x" * (2**24 + 1), 10**5000:
        with fails("TOO_LARGE"):
            StaticFilter.build([key])


@pytest.mark.parametrize("batch", ["ada", b"ada", bytearray(b"ada"), 7, None, io.StringIO("a\n")])
def test_what_is_no_batch(batch):
    empty = BloomFilter(10)
    for call in StaticFilter.build, empty.update, empty.contains_many:
        with fails("INVALID_KEY", "batch"):
            call(batch)


def test_an_object_that_wraps_a_file_is_no_batch():
    with (
        tempfile.NamedTemporaryFile() as named,
        tempfile.SpooledTemporaryFile() as upload,
        fileinput.FileInput(__file__) as lines,
    ):
        for file in named, upload, lines:
            with fails("INVALID_KEY", "splitlines"):
                StaticFilter.build(file)


def test_any_iterable_is_a_batch():
    numbers = range(3000)
    for batch in numbers, tuple(numbers), set(numbers), dict.fromkeys(numbers), map(str, numbers):
        assert file_of(batch) == file_of(list(numbers))


def test_an_iterator_may_use_the_filter_and_may_fail():
    def new_keys():
        yield from (key for key in range(5000) if key not in seen and seen.add(-key - 1))
        raise ZeroDivisionError

    seen = BloomFilter(20_000, false_positive_rate=1e-9)
    with pytest.raises(ZeroDivisionError):
        seen.update(new_keys())
    assert 0 in seen and -5000 in seen
