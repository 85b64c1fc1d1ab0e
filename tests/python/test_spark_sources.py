"""The filters that `keep_matches` finds at a path or a URL. tests/interop runs Spark itself."""

import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from maybeset.spark._sources import open_filter
from support import FIXTURES, command, fails, keys

KEYS = keys(3000)


def publish(folder, batch, *options):
    command("publish", "--unsigned", "--rate=1e-9", *options, "-o", folder, stdin="\n".join(batch))


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def origin(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("options", [[], ["--shards=700"], ["--kind=xor"]], ids=str)
def test_reads_the_current_version_of_a_published_folder(tmp_path, origin, options):
    publish(tmp_path / "hot", KEYS[:-10], *options)
    publish(tmp_path / "hot", KEYS[10:], *options)
    for source in tmp_path / "hot", tmp_path / "hot/manifest.json":
        assert open_filter(source).contains_many(KEYS) == [False] * 10 + [True] * 2990
    for source in f"{origin}/hot", f"{origin}/hot/?token=1", f"{origin}/hot/manifest.json":
        assert open_filter(source).contains_many(KEYS[:20]) == [False] * 10 + [True] * 10


def test_reads_built_folders_and_files(tmp_path, origin):
    command("build", "--shards=3", "-o", tmp_path / "hot", stdin="ada")
    command("build", "-o", tmp_path / "hot.mset.gz", stdin="ada")
    for name in "hot", "hot/manifest.mset", "hot.mset.gz":
        assert "ada" in open_filter(tmp_path / name) and "ada" in open_filter(f"{origin}/{name}")
    with fails("FETCH_FAILED", "gone/manifest.json: status 404$"):
        open_filter(f"{origin}/gone?token=secret")


def test_a_url_may_be_typed_with_or_without_escapes(tmp_path, origin):
    command("build", "--shards=2", "-o", tmp_path / "hot café", stdin="ada")
    for rest in "hot café", "hot%20caf%C3%A9/", "hot café?note=é é":
        assert "ada" in open_filter(f"{origin}/{rest}")


@pytest.mark.parametrize("name", ["static-0.2.0", "shards-0.2.0"])
def test_reads_the_folders_of_earlier_releases(name):
    assert all(open_filter(FIXTURES / name).contains_many(f"key-{i}" for i in range(301)))


@pytest.mark.parametrize("name", ["blocklist-0.1.0", "blocklist-0.2.0"])
def test_refuses_a_blocklist(name):
    with fails("WRONG_KIND"):
        open_filter(FIXTURES / name)


@pytest.mark.parametrize("options", [[], ["--shards=2"]], ids=str)
def test_no_damaged_file_gives_an_answer(tmp_path, options):
    publish(tmp_path / "hot", KEYS, *options)
    files = [path for path in (tmp_path / "hot").rglob("*") if path.is_file()]
    assert len(files) == (4 if options else 2)
    for index, file in enumerate(files):
        copy = shutil.copytree(tmp_path / "hot", tmp_path / str(index))
        content = bytearray(file.read_bytes())
        content[30] ^= 1
        (copy / file.relative_to(tmp_path / "hot")).write_bytes(content)
        with fails("CORRUPT_DATA"):
            open_filter(copy).contains_many(KEYS)


def test_a_folder_that_fails_closed_stops_answering(tmp_path, monkeypatch):
    publish(tmp_path, KEYS, "--expires=1h", "--fail-closed")
    assert KEYS[0] in open_filter(tmp_path)
    later = time.time() + 7200
    monkeypatch.setattr(time, "time", lambda: later)
    with fails("EXPIRED"):
        open_filter(tmp_path)
