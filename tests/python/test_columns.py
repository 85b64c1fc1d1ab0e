"""Columns of NumPy, pandas, Polars, pyarrow and DuckDB."""

import datetime
import hashlib
import sys
import threading
import tracemalloc
import uuid

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from maybeset import BloomFilter, StaticFilter
from support import fails

TEXT = ["ada", None, "", "a key that is too long to be inside its view", "ключ", "ada"]
BINARY = [None if key is None else key.encode() for key in TEXT]
IDS = [7, None, 0, 100, 7]
LARGE = [2**63 - 1, None, -(2**63), 2**53 + 1]
DIGESTS = [hashlib.sha256(b"%d" % i).digest() for i in range(1000)]
INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]

COLUMNS = {
    **{
        f"pyarrow {kind}": (TEXT, lambda kind=kind: pa.array(TEXT, kind))
        for kind in (pa.string(), pa.large_string(), pa.string_view())
    },
    **{
        f"pyarrow {kind}": (TEXT, lambda kind=kind: pa.array(BINARY, kind))
        for kind in (pa.binary(), pa.large_binary(), pa.binary_view())
    },
    **{
        f"pyarrow {kind}": (IDS, lambda kind=kind: pa.array(IDS, kind))
        for kind in [*INTEGERS, "float16", "float32", "float64"]
    },
    **{
        f"numpy {kind}": ([7, 0, 100], lambda kind=kind: np.array([7, 0, 100], kind))
        for kind in [*INTEGERS, "f2", "f4", "f8", "g", ">i4", "U5", "S5", object]
    },
    "pyarrow fixed": (["ab", None], lambda: pa.array([b"ab", None], pa.binary(2))),
    "pyarrow largest": ([2**64 - 1], lambda: pa.array([2**64 - 1], "uint64")),
    "pyarrow nulls": ([None] * 3, lambda: pa.nulls(3)),
    "pyarrow empty": ([], lambda: pa.array([], "string")),
    "pyarrow no chunks": ([], lambda: pa.chunked_array([], "string")),
    "pyarrow slice": (TEXT[1:4], lambda: pa.array(TEXT)[1:4]),
    "pyarrow chunks": (TEXT, lambda: pa.chunked_array([TEXT[:1], [], TEXT[1:]], "string")),
    "pyarrow dictionary": (TEXT[1:], lambda: pa.array(TEXT).dictionary_encode()[1:]),
    "pyarrow null in dictionary": (IDS, lambda: pa.array(IDS).dictionary_encode("encode")),
    "pyarrow unused in dictionary": ([2], lambda: pa.DictionaryArray.from_arrays([1], [0.5, 2])),
    "pyarrow table": (TEXT[2:], lambda: pa.table({"key": TEXT})[2:]),
    "pyarrow batch": (TEXT[2:], lambda: pa.record_batch({"key": TEXT})[2:]),
    "pyarrow struct": ([None, "b"], lambda: pa.array([{"key": "a"}, None, {"key": "b"}])[1:]),
    "pyarrow reader": (TEXT, lambda: pa.table({"key": TEXT}).to_reader(2)),
    "numpy gap": (IDS, lambda: np.array(IDS, float)),
    "numpy stride": ([8, 6, 4, 2, 0], lambda: np.arange(9)[::-2]),
    "numpy masked": ([1, None], lambda: np.ma.array([1, 2], mask=[0, 1])),
    "numpy text": (["ada", "é"], lambda: np.array(["ada", "é"], np.dtypes.StringDType())),
    "numpy encoded": (["ada", "é"], lambda: np.array([b"ada", "é".encode()])),
    "numpy digests": ([*DIGESTS, bytes(32)], lambda: np.array([*DIGESTS, bytes(32)]).view("V32")),
    "numpy empty": ([], lambda: np.array([])),
    "pandas text": (TEXT, lambda: pd.Series(TEXT)),
    "pandas python text": (TEXT, lambda: pd.Series(TEXT, dtype="string[python]")),
    "pandas category": (TEXT, lambda: pd.Series(TEXT, dtype="category")),
    "pandas large category": (LARGE, lambda: pd.Series(LARGE, dtype="Int64").astype("category")),
    "pandas gap": (IDS, lambda: pd.Series(IDS)),
    "pandas nullable": (LARGE, lambda: pd.Series(LARGE, dtype="Int64")),
    "pandas mixed": ([*LARGE, "a", 1], lambda: pd.Series([*LARGE, "a", 1.0], dtype=object)),
    "pandas index": (IDS, lambda: pd.Index(IDS, dtype="Int64")),
    "pandas unique": (TEXT[:5], lambda: pd.Series(TEXT).unique()),
    "pandas frame": (TEXT, lambda: pd.DataFrame({"key": TEXT}, index=list("abcdef"))),
    "polars text": (TEXT, lambda: pl.Series(TEXT)),
    "polars binary": (TEXT, lambda: pl.Series(BINARY)),
    "polars integers": (LARGE, lambda: pl.Series(LARGE)),
    "polars categorical": (TEXT, lambda: pl.Series(TEXT, dtype=pl.Categorical)),
    "polars enum": (["b", None], lambda: pl.Series(["b", None], dtype=pl.Enum(["a", "b"]))),
    "polars objects": (["a", 1], lambda: pl.Series(["a", 1], dtype=pl.Object).to_frame()),
    "polars nulls": ([None], lambda: pl.Series([None])),
    "polars chunks": (TEXT[1:] + TEXT, lambda: pl.Series(TEXT)[1:].append(pl.Series(TEXT))),
    "polars frame": (TEXT, lambda: pl.DataFrame({"key": TEXT})),
    "duckdb text": (TEXT, lambda: duckdb.sql("select unnest($1)", params=[TEXT])),
    "duckdb integers": (list(range(5000)), lambda: duckdb.sql("from range(5000)")),
    "duckdb enum": (["b"], lambda: duckdb.sql("select 'b'::enum('a', 'b')")),
}


def build(batch):
    return StaticFilter.build(batch, false_positive_rate=1e-9)


def check_column(name):
    keys, column = COLUMNS[name]
    assert build(column()).to_bytes() == build(keys).to_bytes()
    some = build(keys[::2])
    mask = some.contains_many(column())
    answers = mask.to_pylist() if isinstance(mask, pa.Array) else list(mask)
    assert answers == [key is not None and key in keys[::2] for key in keys]
    filled, expected = BloomFilter(10_000), BloomFilter(10_000)
    filled.update(column())
    expected.update(keys)
    assert filled.to_bytes() == expected.to_bytes()


@pytest.mark.parametrize("name", COLUMNS)
def test_a_column_is_the_list_of_its_values(name):
    check_column(name)


@pytest.mark.parametrize("name", [name for name in COLUMNS if name.startswith("pandas")])
def test_pandas_needs_no_pyarrow(name, monkeypatch):
    keys, column = COLUMNS[name]
    made = column()
    monkeypatch.setitem(COLUMNS, name, (keys, lambda: made))
    monkeypatch.setattr("maybeset._keys.find_spec", lambda name: None)
    monkeypatch.delattr(pd.Series, "__arrow_c_stream__", raising=False)
    check_column(name)


def test_the_answer_selects_rows_in_each_library():
    hot = build(["ada", "ключ"])
    rows = {"key": TEXT, "row": list(range(len(TEXT)))}

    frame = pd.DataFrame(rows, index=[5, 5, 3, 2, 1, 0])
    assert list(frame[hot.contains_many(frame.key)].row) == [0, 4, 5]
    assert list(frame[~hot.contains_many(frame.set_index("key").index)].row) == [1, 2, 3]

    frame = pl.DataFrame(rows)
    assert list(frame.filter(hot.contains_many(frame["key"]))["row"]) == [0, 4, 5]
    is_hot = pl.col("key").map_batches(hot.contains_many, pl.Boolean)
    assert list(frame.lazy().filter(~is_hot).collect()["row"]) == [1, 2, 3]

    table = pa.table(rows)
    assert table.filter(hot.contains_many(table["key"]))["row"].to_pylist() == [0, 4, 5]

    array = np.array(TEXT, object)
    assert list(array[hot.contains_many(array)]) == ["ada", "ключ", "ada"]

    database = duckdb.connect()
    database.register("events", table)
    database.create_function("is_hot", hot.contains_many, ["VARCHAR"], "BOOLEAN", type="arrow")
    assert database.sql("select row from events where is_hot(key)").fetchall() == [(0,), (4,), (5,)]


NO_KEYS = {
    "fraction": lambda: pd.Series([1, 1.5]),
    "rounded id": lambda: pd.Series([2**53 + 1, None]),
    "rounded float32": lambda: pl.Series([2**24], dtype=pl.Float32),
    "rounded in numpy": lambda: np.array([2**24], "f4"),
    "rounded in an index": lambda: pd.Index([2**24], dtype="float32"),
    "rounded and masked": lambda: np.ma.array([2**24], "f4"),
    "booleans": lambda: pa.array([True]),
    "numpy booleans": lambda: np.array([True]),
    "numpy digests that lose their zeros": lambda: np.array(DIGESTS),
    "numpy addresses that lose their zeros": lambda: np.array([bytes([10, 0, 1, 0])]),
    "numpy records": lambda: np.zeros(1, [("id", int)]),
    "no dates": lambda: pa.array([], pa.date32()),
    "numpy times": lambda: np.array([1], "datetime64[ns]"),
    "periods": lambda: pd.Series(pd.period_range("2027", periods=1)),
    "durations": lambda: pl.Series([datetime.timedelta(1)]),
    "uuids": lambda: pa.array([uuid.UUID(int=1).bytes], pa.uuid()),
    "objects": lambda: pl.Series([object()]),
    "wide integers": lambda: pl.Series([1], dtype=pl.Int128),
    "lists": lambda: pl.Series([[1]]),
    "matrix": lambda: np.zeros((2, 2), int),
    "two in pandas": lambda: pd.DataFrame({"a": [1], "b": [1]}),
    "two in polars": lambda: pl.DataFrame({"a": [1], "b": [1]}),
    "two in duckdb": lambda: duckdb.sql("select 1, 2"),
    "lazy": lambda: pl.LazyFrame({"a": [1]}),
    "index out of range": lambda: pa.DictionaryArray.from_arrays([9], ["a"], safe=False),
    "negative index": lambda: pa.DictionaryArray.from_arrays([-1], ["a"], safe=False),
}


@pytest.mark.parametrize("name", NO_KEYS)
def test_a_column_of_no_keys_is_refused(name):
    with fails("INVALID_KEY"):
        build(NO_KEYS[name]())


def test_a_stream_that_fails_midway_builds_nothing():
    def batches():
        yield pa.record_batch({"key": ["a"]})
        raise OSError("the disk went away")

    with fails("INVALID_KEY", "the disk went away"):
        build(pa.RecordBatchReader.from_batches(pa.schema({"key": pa.string()}), batches()))


@pytest.mark.parametrize("length", [65_535, 65_536, 200_003])
def test_a_long_column_is_answered_in_order(length):
    ids = pa.array(range(length), mask=np.arange(length) % 7 == 0)
    hot = build(range(0, length, 3))
    expected = [i % 3 == 0 and i % 7 != 0 for i in range(length)]
    for column in ids, ids.cast("string").dictionary_encode(), pa.table({"id": ids}):
        assert hot.contains_many(column).to_pylist() == expected
    with fails("INVALID_KEY", "0.5"):
        hot.contains_many(np.append(np.zeros(length), 0.5))


def test_a_column_is_not_turned_into_python_values():
    column, hot = pa.array(map(str, range(200_000))), build([1])
    tracemalloc.start()
    hot.contains_many(column)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(column)


def test_other_threads_run_while_a_column_is_read():
    column, hot, turns = pa.array(np.arange(3_000_000)), build([1]), []
    started = threading.Event()
    other = threading.Thread(target=lambda: started.wait() and turns.append("other"))
    interval = sys.getswitchinterval()
    # This thread now keeps the GIL until it lets go of it.
    sys.setswitchinterval(1000)
    try:
        other.start()
        started.set()
        for _ in range(100):
            if not turns:
                hot._structure.contains_many(column)
        assert turns == ["other"]
    finally:
        sys.setswitchinterval(interval)
        other.join()
