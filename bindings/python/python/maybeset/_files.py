"""Reading a file, and replacing one atomically."""

import errno
import gzip
import os
import stat
import uuid
import zlib
from io import BufferedIOBase
from pathlib import Path
from typing import TypeAlias

from maybeset._errors import MaybesetError
from maybeset._native import MAX_FILE_BYTES

StrPath: TypeAlias = str | os.PathLike[str]

_MAGIC = b"MSET"
_PIECE_BYTES = 2**20
"""The limit of a manifest.json, which is more than any bucket of shards takes."""
_CANNOT_SYNC_FOLDER = {errno.EPERM, errno.EISDIR, errno.EINVAL, errno.ENOTSUP, errno.EACCES}
"""What Windows, some network drives, and a folder that cannot be listed answer."""


def read(path: StrPath) -> bytes:
    """Reads a whole file. A name that ends in .gz is unpacked."""
    with open(os.fspath(path), "rb") as file:
        return read_stream(file, os.fspath(path))


def read_in(folder: Path, name: str) -> bytes:
    return read(folder / name)


def read_stream(stream: BufferedIOBase, name: str) -> bytes:
    """Stops as soon as the content is too long: only a .mset file may have a second piece."""
    source = gzip.GzipFile(fileobj=stream) if _is_gzip(name) else stream
    pieces: list[bytes] = []
    length = 0
    try:
        while piece := source.read(_PIECE_BYTES):
            pieces.append(piece)
            if length and not pieces[0].startswith(_MAGIC):
                message = f"{name} is not a maybeset file; check the path or URL"
                raise MaybesetError("CORRUPT_DATA", message)
            if (length := length + len(piece)) > MAX_FILE_BYTES:
                message = f"{name} is over the limit of a file, {MAX_FILE_BYTES} bytes"
                raise MaybesetError("TOO_LARGE", message)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        message = f"{name} is cut, damaged or not gzip, as its name says it is ({error})"
        raise MaybesetError("CORRUPT_DATA", message) from error
    return b"".join(pieces)


def save(path: StrPath, content: bytes) -> None:
    """Replaces a file durably. A name that ends in .gz is packed."""
    if _is_gzip(os.fspath(path)):
        content = gzip.compress(content, mtime=0)
    # A device or a pipe must not be replaced by a file.
    if os.path.exists(path) and not os.path.isfile(path):
        Path(path).write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    replace(target, content)
    sync_folder(target.parent)


def replace(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, never a part. Its permissions stay."""
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    draft = path.with_name(f".maybeset-{uuid.uuid4()}")

    def create(name: str, flags: int) -> int:
        return os.open(name, flags, 0o666 if mode is None else mode)

    try:
        with open(draft, "xb", opener=create) as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """A rename changes the folder, so it is durable only once the folder is synced."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_FOLDER:
            raise


def _is_gzip(name: str) -> bool:
    return name.lower().endswith(".gz")
