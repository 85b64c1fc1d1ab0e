"""Finds the filter that a path or a URL names: a file, or a folder that was built or published."""

import os
import re
import string
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import urlopen

from maybeset import _files
from maybeset._errors import MaybesetError
from maybeset._filter import Filter
from maybeset._load import load
from maybeset._shard_folder import MANIFEST, PUBLISHED_MANIFEST, BuiltShards, Read, is_published
from maybeset._shards import ShardedFilter
from maybeset.spark._published import open_published

_TIMEOUT_SECONDS = 60
_MISSING_STATUSES = (403, 404)
"""An S3 bucket that cannot be listed answers 403 for a missing file."""


def is_url(source: object) -> bool:
    return isinstance(source, str) and re.match(r"https?://", source, re.IGNORECASE) is not None


def open_filter(source: _files.StrPath) -> Filter | ShardedFilter:
    if is_url(source):
        url = urlsplit(os.fspath(source))
        parent, _, name = url.path.rpartition("/")
        is_file = name.endswith((".mset", ".gz", ".json"))
        folder = url._replace(path=parent if is_file else url.path.removesuffix("/"))
        read: Read = partial(_download, folder.geturl())
    else:
        path = Path(source).absolute()
        name, is_file = path.name, not path.is_dir()
        read = partial(_files.read_in, path.parent if is_file else path)
    if is_file and name not in (MANIFEST, PUBLISHED_MANIFEST):
        return load(read(name))
    # A folder that was built and later published has both manifests, and this one counts.
    published = _read_if_present(read, PUBLISHED_MANIFEST)
    if not is_published(published) and (built := _read_if_present(read, MANIFEST)):
        return ShardedFilter(BuiltShards(built, read))
    return open_published(published or read(PUBLISHED_MANIFEST), read)


def _read_if_present(read: Read, name: str) -> bytes:
    try:
        with suppress(FileNotFoundError):
            return read(name)
    except MaybesetError as error:
        if getattr(error.__cause__, "code", None) not in _MISSING_STATUSES:
            raise
    return b""


def _download(folder: str, name: str) -> bytes:
    url = urlsplit(folder)
    url = url._replace(path=_escaped(f"{url.path}/{name}"), query=_escaped(url.query))
    try:
        with urlopen(url.geturl(), timeout=_TIMEOUT_SECONDS) as response:
            return _files.read_stream(response, name)
    except (OSError, HTTPException) as error:
        # The query may hold a token, so it stays out of Spark's logs.
        cause = f"status {error.code}" if isinstance(error, HTTPError) else error
        message = f"cannot fetch {url.hostname}{url.path}: {cause}"
        raise MaybesetError("FETCH_FAILED", message) from error


def _escaped(part: str) -> str:
    """As a browser does, escapes spaces and what is not ASCII, and keeps the escapes there are."""
    return quote(part, safe=string.punctuation)
