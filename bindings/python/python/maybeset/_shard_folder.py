"""The folder of `maybeset build --shards`, which docs/formats/shards.md specifies."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from maybeset import _files
from maybeset._errors import MaybesetError
from maybeset._filter import Info
from maybeset._native import Manifest, Structure

Read: TypeAlias = Callable[[str], bytes]
"""Gives the content of a folder's file, by its name."""

MANIFEST = "manifest.mset"
PUBLISHED_MANIFEST = "manifest.json"
_SHARD = re.compile(r"shard-\d{5}-[\da-f]{16}\.mset")


def shard_name(index: int, number: int | None) -> str:
    return f"shard-{index:05}-{number:016x}.mset"


class BuiltShards:
    """The shards that one manifest lists."""

    def __init__(self, manifest: bytes, read: Read) -> None:
        self._manifest, self._read = Manifest.load(manifest), read

    def info(self) -> Info:
        return self._manifest.info() | {"shards": self._manifest.shards}

    def load(self, index: int) -> Structure:
        name = shard_name(index, self._manifest.checksum(index))
        try:
            return self._manifest.load_shard(index, self._read(name))
        except MaybesetError as error:
            raise MaybesetError(error.code, f"{name}: {error}") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._manifest.to_bytes(), self._read)


def format_of(manifest: bytes) -> int:
    """The format of the manifest.json of `maybeset publish`, or 0 for any other file."""
    try:
        return max(0, int(json.loads(manifest)["maybeset"]))
    except (ValueError, LookupError, TypeError):
        return 0


def is_published(manifest: bytes) -> bool:
    """Format 1 does not count: it was for blocklists alone, and a built set may lie beside one."""
    return format_of(manifest) >= 2


def _check_not_published(folder: Path, code: str, remedy: str) -> None:
    with suppress(FileNotFoundError):
        if is_published(_files.read(folder / PUBLISHED_MANIFEST)):
            raise MaybesetError(code, f"{folder} is a published folder; {remedy}")


def read_manifest(folder: Path) -> bytes:
    _check_not_published(folder, "WRONG_KIND", "open one that `maybeset build --shards` wrote")
    return _files.read(folder / MANIFEST)


def replaceable_set(folder: Path) -> set[str]:
    """The shards of the set that a build would replace. Raises if it must not write there."""
    _check_not_published(folder, "INCOMPATIBLE", "use maybeset publish, or another folder")
    try:
        stored = _files.read(folder / MANIFEST)
        return _names(Manifest.load(stored)) if stored else set()
    except FileNotFoundError:
        return set()
    except MaybesetError as error:
        message = f"{folder / MANIFEST} cannot be replaced ({error}); remove it first"
        raise MaybesetError("INCOMPATIBLE", message) from error


def write_set(folder: Path, manifest: Manifest, shards: Iterable[tuple[int, bytes]]) -> None:
    """Writes the manifest last, so that the folder always holds a whole set."""
    folder.mkdir(parents=True, exist_ok=True)
    for index, file in shards:
        manifest.record(index, file)
        _files.replace(folder / shard_name(index, manifest.checksum(index)), file)
    _files.sync_folder(folder)

    previous, names = replaceable_set(folder), _names(manifest)
    previous_time = (folder / MANIFEST).stat().st_mtime_ns if previous else 0
    if not all((folder / name).exists() for name in names):
        raise MaybesetError("INCOMPATIBLE", f"another build has changed {folder}; build again")
    _files.replace(folder / MANIFEST, manifest.to_bytes())
    _files.sync_folder(folder)

    # Readers may still have the previous set open. A shard newer than it may be another build's.
    kept = names | previous
    for path in folder.iterdir():
        with suppress(FileNotFoundError):
            is_unlisted = _SHARD.fullmatch(path.name) and path.name not in kept
            if is_unlisted and path.stat().st_mtime_ns < previous_time:
                path.unlink()


def _names(manifest: Manifest) -> set[str]:
    return {shard_name(index, manifest.checksum(index)) for index in range(manifest.shards)}
