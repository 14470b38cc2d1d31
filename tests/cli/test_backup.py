"""`stacko backup` and `stacko restore` never destroy what they were meant to keep."""

import os
import shutil

import pytest
from typer.testing import CliRunner

from stacko.cli import app
from stacko.server.storage.sqlite import SqliteStore
from stacko.server.storage.sqlite_file import FILE, reading
from testkit import FIXTURES


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """It has an earlier backup, a store with games, and a store with none."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "full").mkdir()
    shutil.copy(FIXTURES / "store-5.sqlite3", tmp_path / "full" / FILE)
    shutil.copy(FIXTURES / "store-1.sqlite3", "earlier")
    (tmp_path / "letter.txt").write_text("Dear Åse", "utf-8")
    (tmp_path / "cut").write_bytes((tmp_path / "earlier").read_bytes()[:20_000])
    (tmp_path / "nothing").touch()
    SqliteStore(tmp_path / "empty").close()
    return tmp_path


def run(line, typed=None):
    return CliRunner().invoke(app, line.split(), typed)


def codes(path):
    with reading(path) as db:
        return db.execute("SELECT code FROM tables").fetchall()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("backup earlier --data missing", "no games in missing"),
        ("backup earlier --data empty", "empty has no games"),
        ("backup letter.txt --data full", "not a backup"),
        (f"backup full/{FILE} --data full", "the store itself"),
        ("backup empty --data full", "is a folder"),
        ("backup missing/backup --data full", "cannot back up"),
        ("backup earlier --database postgresql://ann:secret@db/games", "pg_dump"),
        ("restore earlier --database postgresql://ann:secret@db/games", "pg_restore"),
        ("restore earlier --data postgresql://ann:secret@db/games", "--database"),
        ("restore earlier --data full", "nothing was restored"),
        ("restore cut --data full --yes", "damaged"),
        ("restore letter.txt --data missing", "damaged"),
        ("restore nothing --data full --yes", "empty"),
        ("restore missing --data full --yes", "cannot read"),
    ],
)
def test_a_refusal_names_its_cause_and_touches_nothing(folder, line, cause):
    def everything():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before, result = everything(), run(line)
    assert result.exit_code == 1 and cause in result.output and "secret" not in result.output
    assert everything() == before


def test_a_backup_replaces_an_earlier_one_and_is_private(folder):
    assert "Games: 1" in run("backup earlier --data full").output
    assert codes(folder / "earlier") == codes(folder / "full" / FILE)
    assert os.name == "nt" or (folder / "earlier").stat().st_mode & 0o077 == 0


def test_a_backup_of_a_damaged_store_does_not_replace_a_good_one(folder):
    with (folder / "full" / FILE).open("rb+") as store:
        store.seek(-8_000, os.SEEK_END)
        store.write(b"x" * 8_000)
    assert run("backup earlier --data full").exit_code == 1
    assert (folder / "earlier").read_bytes() == (FIXTURES / "store-1.sqlite3").read_bytes()


def test_a_restore_asks_and_even_then_keeps_the_games_that_were_there(folder):
    before = codes(folder / "full" / FILE)
    assert run("restore earlier --data full", "n\n").exit_code == 1
    assert "stacko-replaced-1" in run("restore earlier --data full", "y\n").output
    assert codes(folder / "full" / FILE) == codes(folder / "earlier")
    assert codes(folder / "full/stacko-replaced-1.sqlite3") == before


def test_a_restore_mends_a_damaged_store_but_waits_for_a_running_server(folder):
    running = SqliteStore(folder / "empty")
    assert "another Stacko" in run("restore earlier --data empty").output
    running.close()
    shutil.copy("cut", folder / "full" / FILE)
    assert run("restore earlier --data full --yes").exit_code == 0
    SqliteStore(folder / "full").close()
