"""A DataFrame's column of keys: on the driver, and as the Arrow batches that executors get."""

import pyarrow as pa
import pyarrow.compute as pc
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.types import BinaryType, IntegralType, StringType

from maybeset._errors import MaybesetError

SPACES = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200B))
)
"""What the command line ignores around a key in a key file."""


def key_column(frame: DataFrame, column: str) -> Column:
    """Refuses a column that cannot hold keys, before any work is handed out."""
    kind = frame.select(column).schema[0].dataType
    if not isinstance(kind, StringType | IntegralType | BinaryType):
        message = f"{column} must hold strings, binary or integers, not {kind.simpleString()}"
        raise MaybesetError("INVALID_KEY", message)
    return F.col(column)


def keys_in(values: pa.Array, strip: bool) -> pa.Array:
    """With `strip`, text loses the space around it, and blank text becomes null."""
    if not (pa.types.is_string(values.type) or pa.types.is_large_string(values.type)):
        return values
    # Spark reads a file in any encoding as if it were UTF-8, and its keys would then never match.
    if not _is_utf8(values):
        raise MaybesetError("INVALID_KEY", "a key is not UTF-8 text; convert its file to UTF-8")
    if not strip:
        return values
    stripped = pc.utf8_trim(values, SPACES)
    is_blank = pc.equal(stripped, "")
    return pc.if_else(is_blank, None, stripped) if is_blank.true_count else stripped


def _is_utf8(text: pa.Array) -> bool:
    try:
        text.validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True
