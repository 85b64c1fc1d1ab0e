"""Keeps the records whose key a filter may hold: all that match, and a few that do not."""

import argparse

from maybeset.spark import keep_matches, read_lines
from pyspark.sql import SparkSession


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", metavar="FILTER", help="a file or folder on the driver, or a URL")
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a path that Spark can read")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="must not exist yet")
    parser.add_argument("--column", help="read Parquet, with keys here (default: lines of text)")
    args = parser.parse_args()

    spark = SparkSession.builder.appName("maybeset: filter records").getOrCreate()
    records = spark.read.parquet(*args.inputs) if args.column else read_lines(spark, *args.inputs)
    kept = keep_matches(records, args.column or "value", args.filter, strip=True)
    kept.write.save(args.output, format="parquet" if args.column else "text")


if __name__ == "__main__":
    main()
