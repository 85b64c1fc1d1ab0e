"""Reads the current version of a published folder, which docs/formats/published.md specifies.

Every file is checked against the manifest's hashes. As in `maybeset query` with no public key,
the manifest's signature is not checked.
"""

import json
import struct
import time
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from maybeset._errors import MaybesetError
from maybeset._filter import Filter, Info
from maybeset._load import load
from maybeset._native import Structure
from maybeset._shard_folder import PUBLISHED_MANIFEST, Read, format_of, shard_name
from maybeset._shards import ShardedFilter
from maybeset._static import StaticFilter

_LATEST_FORMAT = 3
_HASH_BYTES = 32
_LISTING = struct.Struct("<32sQI")
"""A shard's hash, the number in its name, and its length."""


def open_published(file: bytes, read: Read) -> Filter | ShardedFilter:
    manifest = _checked_manifest(file)
    if manifest.get("failClosed") and manifest["expires"] < time.time() * 1000:
        raise MaybesetError("EXPIRED", "the folder's version has expired; publish it again")
    if manifest["kind"] == "sharded":
        return ShardedFilter(_PublishedShards(manifest["summary"], manifest["buckets"], read))
    base = load(_read_part(read, "base", manifest["base"]))
    if manifest.get("patch") and isinstance(base, StaticFilter):
        base.apply_patch(_read_part(read, "patch", manifest["patch"]))
    return base


def _checked_manifest(file: bytes) -> Any:
    version = format_of(file)
    if version == 0:
        raise _damaged(PUBLISHED_MANIFEST)
    if version == 1:
        raise MaybesetError("WRONG_KIND", "the folder has a blocklist; use the npm package")
    if version > _LATEST_FORMAT:
        message = f"the folder has the unknown format {version}; upgrade maybeset"
        raise MaybesetError("UNSUPPORTED_VERSION", message)
    fields = file.rpartition(b',"checksum":')[0]
    signed_text = fields + b"}" if version == 2 else fields
    _check(PUBLISHED_MANIFEST, signed_text, json.loads(file).get("checksum"))
    return json.loads(fields + b"}")


@dataclass
class _PublishedShards:
    summary: Any
    buckets: Any
    read: Read

    def info(self) -> Info:
        return {
            "kind": "sharded",
            "count": self.summary["count"],
            "byte_length": self.summary["byteLength"],
            "false_positive_rate": self.summary["falsePositiveRate"],
            "seed": int(self.summary["seed"]),
            "metadata": self.summary.get("metadata"),
            "shards": self.summary["shards"],
        }

    def load(self, index: int) -> Structure:
        row, number = divmod(index, 2 ** self.buckets["depth"])
        digest, name_number, _ = _LISTING.unpack_from(self._bucket(number), row * _LISTING.size)
        name = shard_name(index, name_number)
        return Structure.load(_check(name, self.read(name), digest.hex()))

    def _bucket(self, number: int) -> bytes:
        """A bucket's file ends with the hashes beside its path to the root of their tree."""
        name = f"buckets-{_id_of(self.buckets)}/{number:04x}.bin"
        file = self.read(name)
        end = len(file) - self.buckets["depth"] * _HASH_BYTES
        node = file[:end]
        for level, start in enumerate(range(end, len(file), _HASH_BYTES)):
            own, beside = sha256(node).hexdigest(), file[start : start + _HASH_BYTES].hex()
            node = (beside + own if number >> level & 1 else own + beside).encode()
        _check(name, node, self.buckets["hash"])
        return file[:end]


def _read_part(read: Read, part: str, reference: Any) -> bytes:
    name = f"{part}-{_id_of(reference)}.mset"
    return _check(name, read(name), reference["hash"])


def _id_of(reference: Any) -> str:
    return f"{int(reference.get('id', reference['hash'][:16]), 16):016x}"


def _check(name: str, content: bytes, expected_hash: str) -> bytes:
    if sha256(content).hexdigest() != expected_hash:
        raise _damaged(name)
    return content


def _damaged(name: str) -> MaybesetError:
    return MaybesetError("CORRUPT_DATA", f"{name} is damaged, or is not from maybeset")
