import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from stacko.errors import StoreError
from stacko.server.storage.drives import on_network_drive
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE, connect
from testkit import FIXTURES
from testkit.server.stores import bytes_read, fill_store


def _sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (_sql("PRAGMA user_version = 99"), "newer Stacko"),
        (_sql("PRAGMA application_id = 7"), "another program"),
        (lambda path: path.write_text("shopping list\n" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9_000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(10**5, b"x")), "damaged"),
    ],
)
def test_a_newer_or_damaged_store_is_refused_and_left_untouched(tmp_path, spoil, cause):
    path = Path(shutil.copy(FIXTURES / "store-1.sqlite3", tmp_path / FILE))
    spoil(path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreError, match=cause):
        SqliteStore(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_large_store_that_is_cut_short_is_refused_too(tmp_path):
    fill_store(tmp_path, tables=8)
    os.truncate(tmp_path / FILE, 5_000_000)
    with pytest.raises(StoreError, match="damaged"):
        SqliteStore(tmp_path)


def test_two_servers_cannot_share_a_store(tmp_path):
    with closing(SqliteStore(tmp_path)), pytest.raises(StoreError, match="another Stacko"):
        SqliteStore(tmp_path)
    SqliteStore(tmp_path).close()


@pytest.mark.parametrize("name", [FILE, f"{FILE}-wal", "stacko.lock", ""])
def test_a_read_only_store_is_refused_by_name_and_left_untouched(tmp_path, monkeypatch, name):
    shutil.copy(FIXTURES / "store-1.sqlite3", tmp_path / FILE)
    (tmp_path / name).touch()
    before = sorted(tmp_path.iterdir())
    # Root may write to anything, so the answer is given here as it would be to another user.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / name)
    with pytest.raises(StoreError) as refusal:
        SqliteStore(tmp_path)
    assert f"{tmp_path / name} is read-only" in str(refusal.value)
    assert sorted(tmp_path.iterdir()) == before


@pytest.mark.skipif(sys.platform != "linux", reason="counts reads as Linux does")
def test_opening_a_store_does_not_read_it(tmp_path):
    fill_store(tmp_path, tables=24)
    before = bytes_read()
    SqliteStore(tmp_path).close()
    assert bytes_read() - before < 500_000 < (tmp_path / FILE).stat().st_size / 30


def test_a_write_waits_for_the_disk_itself_on_every_system(tmp_path):
    with closing(connect(tmp_path / FILE)) as db:
        names = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == [2, 1, 1]


@pytest.mark.parametrize(
    ("kind", "options", "remote"),
    [
        ("ext4", "rw", False),
        ("nfs4", "rw", True),
        ("fuse.sshfs", "", True),
        ("NTFS", "rw,remote", True),
    ],
)
def test_a_network_drive_is_known_by_the_nearest_mount(
    tmp_path, monkeypatch, kind, options, remote
):
    mounts = [
        SimpleNamespace(mountpoint=str(place), fstype=fstype, opts=opts)
        for place, fstype, opts in [
            (tmp_path.parent, "cifs", ""),
            (tmp_path, kind, options),
            (tmp_path / "dat", "ext4" if remote else "nfs", ""),
        ]
    ]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: mounts)
    assert on_network_drive(tmp_path / "data") is remote


def test_a_store_on_a_network_drive_keeps_no_write_ahead_log(tmp_path, monkeypatch):
    monkeypatch.setattr("stacko.server.storage.sqlite_file.on_network_drive", lambda _: True)
    with closing(connect(tmp_path / FILE)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
@pytest.mark.parametrize(
    ("before", "folder_mode"), [(None, 0o700), (FILE, 0o700), ("cv.txt", 0o755)]
)
def test_only_its_owner_can_read_the_store(tmp_path, before, folder_mode):
    folder = tmp_path / "data"
    if before:
        folder.mkdir()
        folder.chmod(0o755)
        Path(shutil.copy(FIXTURES / "store-5.sqlite3", folder / before)).chmod(0o644)
    with closing(SqliteStore(folder)):
        assert {file.stat().st_mode & 0o777 for file in folder.glob("*.sqlite3*")} == {0o600}
    assert folder.stat().st_mode & 0o777 == folder_mode
