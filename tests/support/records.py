"""Looking into a state folder, and damaging it, without the game's help."""

import sqlite3
import subprocess
from contextlib import closing

from support.programs import KIOSK

PAGE = 4096


def query(folder, sql, *values, name="records.db"):
    """No rows while there are no records."""
    path = folder / name
    if not path.exists():
        return []
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as db:
        return db.execute(sql, values).fetchall()


def saved_game(folder):
    return "".join(text for text, in query(folder, "SELECT text FROM current_game"))


def snapshot_has_counts(folder):
    return any(query(folder, "SELECT * FROM counts", name=path.name)
               for path in folder.glob("snapshot-*.db"))


def stored_settings(folder):
    """For each change in force, its value and what the files said at the time."""
    return {name: values for name, *values in
            query(folder, "SELECT name, chosen, in_file FROM settings WHERE slot = 0")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def files_holding(folder, pin):
    """Those with the PIN as text, in whatever surrounds it: a row's fields have no separators."""
    return [name for name, content in contents(folder).items() if pin.encode() in content]


def flip_a_bit(folder, table):
    """In a value on the table's first page, which SQLite alone would not notice."""
    (page,), = query(folder, "SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    content = bytearray((folder / "records.db").read_bytes())
    reserved = content[20]
    content[page * PAGE - reserved - 1] ^= 1
    (folder / "records.db").write_bytes(content)


def printed(*flags):
    """By a command of the game's that must find nothing wrong."""
    result = subprocess.run([KIOSK, *flags], capture_output=True, encoding="utf-8", timeout=60)
    assert result.returncode == 0, result.stderr
    return result.stdout
