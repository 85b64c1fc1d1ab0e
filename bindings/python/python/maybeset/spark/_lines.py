"""Reading text files in which each line is a key."""

import re

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

_TABLE_NAME = r"(?i)\.(csv|tsv|json|jsonl|ndjson)(\.(gz|bz2|zst|lz4|snappy|deflate))?$"
_TABLE_SYNTAX = r'[,;\t|"\[{]'
"""A line of a table is its only value if it has none of these."""

_NOT_UTF8 = " has a zero byte, as UTF-16 does; convert it to UTF-8"
_NOT_LINES = (
    " is CSV, TSV or JSON, and its lines are not bare keys; convert it to Parquet and name the"
    " column, or rename it *.txt if each whole line is a key"
)


def read_lines(spark: SparkSession, *paths: str) -> DataFrame:
    """The lines of UTF-8 text files, in the column `value`.

    Unlike `spark.read.text`, it fails at a line that shows that its file is UTF-16 or a table. Such
    lines would make keys that never match.
    """
    lines = spark.read.text(list(paths))
    line = F.col("value")
    refusal = F.when(line.contains("\0"), _refuse(_NOT_UTF8))
    if any(re.search(_TABLE_NAME, name) for name in lines.inputFiles()):
        is_row = line.rlike(_TABLE_SYNTAX) & F.input_file_name().rlike(_TABLE_NAME)
        refusal = refusal.when(is_row, _refuse(_NOT_LINES))
    return lines.select(refusal.otherwise(line).alias("value"))


def _refuse(problem: str) -> Column:
    return F.raise_error(F.concat(F.input_file_name(), F.lit(problem)))
