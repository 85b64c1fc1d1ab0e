"""Batches of keys on their way in, and their answers on the way out.

No other library is imported here. A value can only be of a library that its caller has imported.
"""

import sys
from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any, Protocol, SupportsIndex, TypeAlias

from maybeset._errors import MaybesetError
from maybeset._native import Column


class ArrowArray(Protocol):
    def __arrow_c_array__(self) -> object: ...


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


Key: TypeAlias = str | bytes | bytearray | memoryview | SupportsIndex | float | None
"""A str is its UTF-8, and an int its decimal text. None and NaN are nulls, which are no keys."""

Keys: TypeAlias = Iterable[Key] | ArrowArray | ArrowStream
"""Any iterable of keys, or a column of NumPy, pandas, Polars, pyarrow or DuckDB."""

_NUMBER_TYPES = {"i": "Int", "u": "UInt", "f": "Float"}
"""Arrow's name for each of NumPy's kinds of number."""


def is_of(value: object, library: str, *classes: str) -> bool:
    module = sys.modules.get(library)
    return any(isinstance(value, getattr(module, name, ())) for name in classes)


def is_arrow(keys: object) -> bool:
    return hasattr(keys, "__arrow_c_array__") or hasattr(keys, "__arrow_c_stream__")


def check_batch(keys: object) -> None:
    if hasattr(keys, "readline"):
        # Each key would end in a line break, and then answer "no" without one.
        raise MaybesetError("INVALID_KEY", "a file is no batch; pass file.read().splitlines()")
    is_one_key = isinstance(keys, str | bytes | bytearray | memoryview)
    if is_one_key or not (isinstance(keys, Iterable) or is_arrow(keys)):
        found = type(keys).__name__
        raise MaybesetError("INVALID_KEY", f"a batch must be an iterable of keys, not {found}")


def as_batch(keys: Any) -> Any:
    """`keys` as the native module reads them best: an Arrow column, or else an iterable."""
    if type(keys) is list:
        return keys
    check_batch(keys)
    if is_of(keys, "pandas", "DataFrame"):
        if keys.shape[1] != 1:
            message = f"the table has {keys.shape[1]} columns; select the one that has the keys"
            raise MaybesetError("INVALID_KEY", message)
        keys = keys.iloc[:, 0]
    if is_of(keys, "pandas", "Series", "Index"):
        return _from_pandas(keys)
    if is_of(keys, "polars", "DataFrame") and keys.width == 1:
        keys = keys.to_series()
    # Polars exports objects as their addresses, and nulls in a form that Arrow's reader refuses.
    if is_of(keys, "polars", "Series") and str(keys.dtype) in ("Object", "Null"):
        return list(keys)
    return _from_numpy(keys) if is_of(keys, "numpy", "ndarray") else keys


def _from_pandas(column: Any) -> Any:
    # pandas needs pyarrow to export a column. pyarrow would guess one type for a column of objects.
    if is_arrow(column) and column.dtype != object and find_spec("pyarrow"):
        return column
    if is_of(column.dtype, "numpy", "dtype"):
        return _from_numpy(column.to_numpy())
    if column.dtype == "category":
        # Iterating would turn large integers into floats if one is missing. The code -1 is a null.
        values = [*column.array.categories.array, None]
        return [values[code] for code in column.array.codes.tolist()]
    return iter(column.array)


def _from_numpy(array: Any) -> Any:
    kind, size = array.dtype.kind, array.dtype.itemsize
    if array.ndim != 1 or kind in "bcmM" or array.dtype.names:
        found = f"a {array.ndim}-dimensional array of {array.dtype}"
        raise MaybesetError("INVALID_KEY", f"a batch must be one column of keys, not {found}")
    if kind == "S":
        _check_is_text(array)
    if kind not in _NUMBER_TYPES:
        return list(array.tolist())
    if size > 8 or is_of(array, "numpy.ma", "MaskedArray"):
        return iter(array)
    numbers = array.astype(array.dtype.newbyteorder("="), copy=False).tobytes()
    return Column.of_numbers(numbers, f"{_NUMBER_TYPES[kind]}{8 * size}")


def _check_is_text(array: Any) -> None:
    """NumPy's type S drops the zero bytes that end a value, which changes one digest in 256."""
    joined = b" ".join(filter(None, array.tolist()))
    if b"\0" in joined or joined.decode(errors="ignore").encode() != joined:
        size = array.dtype.itemsize
        problem = f"an array of S{size} holds bytes that are not text, and drops their final zeros"
        remedy = f'pass array.view("V{size}") if each key has {size} bytes, or else a list of bytes'
        raise MaybesetError("INVALID_KEY", f"{problem}; {remedy}")


def as_mask(answers: bytearray, keys: Any) -> Any:
    """`answers`, in the form with which the library of `keys` selects rows."""
    if type(keys) is not list:
        if is_of(keys, "polars", "Series", "DataFrame"):
            return sys.modules["polars"].Series(Column.of_answers(bytes(answers)))
        if is_of(keys, "pyarrow", "Array", "ChunkedArray", "Table", "RecordBatch"):
            return sys.modules["pyarrow"].array(Column.of_answers(bytes(answers)))
        if is_of(keys, "pandas", "Series", "DataFrame"):
            mask = sys.modules["numpy"].frombuffer(answers, bool)
            return sys.modules["pandas"].Series(mask, index=keys.index)
        if is_of(keys, "numpy", "ndarray") or is_of(keys, "pandas", "Index"):
            return sys.modules["numpy"].frombuffer(answers, bool)
    return memoryview(answers).cast("?").tolist()
