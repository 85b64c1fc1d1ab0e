"""The types of options. The core checks their ranges."""

import numbers
import operator
import reprlib
import secrets
from typing import Any, Literal, TypeAlias

from maybeset._errors import MaybesetError

Seed: TypeAlias = int | Literal["random"]
Bytes: TypeAlias = bytes | bytearray | memoryview

DEFAULT_RATE = 0.01


def invalid(option: str, expected: str, value: object) -> MaybesetError:
    message = f"`{option}` must be {expected}, not {reprlib.repr(value)}"
    return MaybesetError("INVALID_OPTION", message, option)


def whole(option: str, value: Any, bits: int = 64) -> int:
    """Takes a whole float too, such as 1e6."""
    number = int(value) if isinstance(value, float) and value.is_integer() else value
    if isinstance(number, numbers.Integral) and not isinstance(number, bool):
        integer = operator.index(number)
        if 0 <= integer < 2**bits:
            return integer
    raise invalid(option, f"a whole number below 2**{bits}", value)


def rate(value: Any) -> float:
    if isinstance(value, numbers.Real) and value < 1 and not value <= 0:
        return float(value)
    raise invalid("false_positive_rate", "a number that is at least 1e-9 and below 1", value)


def text(option: str, value: object) -> str:
    try:
        if isinstance(value, str):
            return value.encode().decode()
    except UnicodeEncodeError:
        pass
    raise invalid(option, "a str that UTF-8 can encode", value)


def labels(seed: Seed, metadata: str | None) -> tuple[int, str]:
    """The seed and metadata, as every native constructor takes them."""
    # With 53 bits, the seed is an ordinary number in JavaScript.
    number = secrets.randbits(53) if seed == "random" else whole("seed", seed)
    return number, "" if metadata is None else text("metadata", metadata)


def file_bytes(what: str, data: object) -> bytes:
    """Database drivers give a blob as any of these three types."""
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    raise MaybesetError("CORRUPT_DATA", f"{what} must be bytes, not {type(data).__name__}")
