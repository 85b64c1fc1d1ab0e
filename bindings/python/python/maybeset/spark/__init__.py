"""Builds sharded filters on Spark, and keeps the rows that a filter may hold.

The driver and the executors need this package and `pyspark[sql]`.
"""

from maybeset.spark._build import build_shards
from maybeset.spark._lines import read_lines
from maybeset.spark._match import keep_matches

__all__ = ["build_shards", "keep_matches", "read_lines"]
