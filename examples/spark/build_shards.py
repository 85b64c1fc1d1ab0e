"""Builds a sharded filter on Spark, with the same bytes as `maybeset build --shards`."""

import argparse
import shlex
import subprocess
import tempfile

from maybeset.spark import build_shards, read_lines
from pyspark.sql import SparkSession


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a path that Spark can read")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="on the driver")
    parser.add_argument("--column", help="read Parquet, with keys here (default: lines of text)")
    parser.add_argument("--shards", required=True, type=int, metavar="N", help="1 to 100000")
    parser.add_argument("--rate", default=0.01, type=float, metavar="P", help="(default: 0.01)")
    parser.add_argument("--seed", default="0", help="a whole number, or random (default: 0)")
    parser.add_argument("--metadata", metavar="TEXT", help="a note for the manifest")
    parser.add_argument("--allow-empty", action="store_true", help="write even with no keys")
    parser.add_argument("--sign", metavar="FILE", help="a private key, on the driver")
    parser.add_argument("--expires", metavar="DURATION", help="such as 12h (with --sign: 7d)")
    parser.add_argument(
        "--maybeset",
        type=shlex.split,
        default=["maybeset"],
        metavar="COMMAND",
        help="how the driver runs the npm package's command, for --sign and --expires",
    )
    return parser.parse_args()


def build(args: argparse.Namespace, folder: str) -> None:
    spark = SparkSession.builder.appName("maybeset: build shards").getOrCreate()
    frame = spark.read.parquet(*args.inputs) if args.column else read_lines(spark, *args.inputs)
    build_shards(
        frame,
        args.column or "value",
        shards=args.shards,
        output=folder,
        false_positive_rate=args.rate,
        seed=int(args.seed) if args.seed.isdecimal() else args.seed,
        metadata=args.metadata,
        strip=True,
        allow_empty=args.allow_empty,
    )


def main() -> None:
    args = parse_arguments()
    given = {"sign": args.sign, "expires": args.expires}
    flags = [f"--{name}={value}" for name, value in given.items() if value is not None]
    if not flags:
        return build(args, args.output)
    if args.allow_empty:
        flags.append("--allow-empty")
    # A missing command must stop the job before the work, and not after it.
    subprocess.run([*args.maybeset, "--help"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as built:
        build(args, built)
        publish = ["publish", f"--prebuilt={built}", f"--out={args.output}", *flags]
        subprocess.run([*args.maybeset, *publish], check=True)


if __name__ == "__main__":
    main()
