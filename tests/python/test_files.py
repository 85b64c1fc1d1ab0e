"""Saving and opening files, and folders of shards."""

import gzip
import os
import pickle
import shutil

import polars as pl
import pytest
from maybeset import ShardedFilter, StaticFilter, _files, _shard_folder, load
from maybeset._native import Manifest, Splitter, solve_shard
from support import FIXTURES, command, fails, golden, keys

OLD, NEW = StaticFilter.build(["old"]), StaticFilter.build(["new"])


def test_save_keeps_a_link_and_permissions(tmp_path):
    file, link = tmp_path / "file.mset", tmp_path / "link.mset"
    link.symlink_to(file.name)
    OLD.save(link)
    file.chmod(0o640)
    NEW.save(link)
    assert link.is_symlink() and file.read_bytes() == NEW.to_bytes()
    assert file.stat().st_mode & 0o777 == 0o640 and len(os.listdir(tmp_path)) == 2


def test_a_failed_save_leaves_the_old_file_alone(tmp_path, monkeypatch):
    def no_space(descriptor):
        raise OSError("no space left")

    OLD.save(tmp_path / "a.mset")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(OSError, match="no space"):
        NEW.save(tmp_path / "a.mset")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [OLD.to_bytes()]


def test_open_names_what_is_wrong(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError):
        StaticFilter.open(tmp_path / "none.mset")
    for content in OLD.to_bytes(), gzip.compress(OLD.to_bytes())[:-3]:
        (tmp_path / "a.gz").write_bytes(content)
        with fails("CORRUPT_DATA", "gzip"):
            StaticFilter.open(tmp_path / "a.gz")
    monkeypatch.setattr(_files, "MAX_FILE_BYTES", 1000)
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"MSET" + bytes(10**7)))
    with fails("TOO_LARGE"):
        load(tmp_path / "a.gz")


def test_a_file_of_another_format_is_refused_from_its_start():
    with fails("CORRUPT_DATA", "not a maybeset file"):
        load("/dev/zero")


def write_shards(folder, batch, shards=3, seed=0, metadata=""):
    splitter = Splitter(shards, seed)
    splitter.add(batch)
    files = [(index, solve_shard([part], 0.01, seed)) for index, part in splitter.take_hashes()]
    _shard_folder.write_set(folder, Manifest(shards, (seed, metadata)), files)
    return set(os.listdir(folder))


def test_writes_the_golden_manifest(tmp_path):
    write_shards(tmp_path, keys(2000), seed=0x0123456789ABCDEF, metadata="golden ✓")
    assert (tmp_path / "manifest.mset").read_bytes() == golden("sharded")


def test_a_build_keeps_only_the_set_before_it(tmp_path):
    (tmp_path / "notes.txt").touch()
    first = write_shards(tmp_path, range(100))
    for name in first - {"manifest.mset"}:
        os.utime(tmp_path / name, (0, 0))
    opened = ShardedFilter.open(tmp_path)
    second = write_shards(tmp_path, range(200)) - first
    assert all(opened.contains_many(range(100)))
    third = write_shards(tmp_path, range(300))
    assert len(third) == 8 and second < third and third & first == {"manifest.mset", "notes.txt"}


def test_a_build_replaces_nothing_that_is_not_its_own(tmp_path):
    (tmp_path / "manifest.mset").write_text("mine")
    for folder in tmp_path, FIXTURES / "shards-0.2.0":
        with fails("INCOMPATIBLE"):
            _shard_folder.replaceable_set(folder)
    with fails("WRONG_KIND", "published"):
        ShardedFilter.open(FIXTURES / "shards-0.2.0")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    options = "--shards=7", "--rate=1e-9", f"--seed={2**64 - 1}", "--metadata=hot"
    command("build", *options, "-o", folder, stdin="\n".join(keys(3000)))
    return folder


@pytest.mark.parametrize("cache_bytes", [0, 2**30])
def test_reads_the_shards_of_the_command(built, cache_bytes):
    hot = pickle.loads(pickle.dumps(ShardedFilter.open(built, cache_bytes=cache_bytes)))
    queries = [None, *keys(2000, 4000), None, keys(1)[0]]
    expected = [False, *[True] * 1000, *[False] * 1000, False, True]
    assert hot.contains_many(queries) == expected == [key in hot for key in queries]
    assert hot.contains_many(pl.Series(queries)).to_list() == expected
    assert hot.contains_many([]) == []
    size = sum(path.stat().st_size for path in built.iterdir())
    facts = {"shards": 7, "count": 3000, "metadata": "hot", "byte_length": size}
    assert hot.info().items() >= facts.items() and "shards=7" in repr(hot)


def test_the_constructor_points_to_open(built):
    with pytest.raises(TypeError, match="open"):
        ShardedFilter(built)


def test_reads_the_shards_of_the_first_release():
    assert ShardedFilter.open(FIXTURES / "shards-0.1.0").contains_many(["key-0"]) == [True]


def test_a_bad_shard_never_answers_no(built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "copy")
    first, second, *_ = sorted(folder.glob("shard-*"))
    hot = ShardedFilter.open(folder)
    original = first.read_bytes()
    first.write_bytes(second.read_bytes())
    with fails("CORRUPT_DATA", first.name):
        hot.contains_many(keys(3000))
    first.unlink()
    with pytest.raises(FileNotFoundError):
        hot.contains_many(keys(3000))
    first.write_bytes(original)
    assert all(hot.contains_many(keys(3000)))
