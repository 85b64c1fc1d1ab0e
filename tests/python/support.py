"""What the tests share."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from maybeset import MaybesetError

ROOT = Path(__file__).parents[2]
GOLDEN = ROOT / "tests/golden/files"
FIXTURES = ROOT / "tests/node/fixtures"
DAY = 86_400


def keys(start, stop=None):
    """As in tests/golden/main.rs."""
    return [f"https://ключ-{i}.example/" for i in (range(start, stop) if stop else range(start))]


def golden(name):
    return (GOLDEN / f"{name}.mset").read_bytes()


def command(*args, stdin=""):
    program = ["node", ROOT / "pkg/dist/node/cli.js", *args]
    subprocess.run(program, input=stdin.encode(), check=True, capture_output=True)


@contextmanager
def fails(code, match=None):
    with pytest.raises(MaybesetError, match=match) as caught:
        yield caught
    assert caught.value.code == code


class Clock:
    def __init__(self, day):
        self.day = day

    def __call__(self):
        return self.day * DAY
