"""How containers are found, and what reading leaves as it was."""

import subprocess
import sys
from pathlib import Path

from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.formats import containers
from confusion_gui.data.formats.container import formats
from confusion_gui.data.load import load
from tests.data.support import KNOWN, read, table

BACKWARDS = """
from confusion_gui.data.formats.container import Container, Turn
from confusion_gui.data.formats.converted import table_of

TURN = Turn.SIGNATURE


def read(opening):
    if not opening.stream.start.startswith(b"BACK"):
        return None
    rows = [line.split(",") for line in opening.stream.whole(opening.progress)[:3:-1].decode().split()]
    return Container(lambda _: table_of(opening.stream, rows, 1, opening.progress))
"""


def test_a_new_container_is_one_file(tmp_path, monkeypatch, request):
    (tmp_path / "backwards.py").write_text(BACKWARDS)
    monkeypatch.setattr(containers, "__path__", [*containers.__path__, str(tmp_path)])
    formats.cache_clear()
    request.addfinalizer(formats.cache_clear)
    assert read("BACK" + table("actual,predicted", "{a},{p}")[::-1]).counts == KNOWN


def test_a_small_file_is_opened_once(tmp_path, monkeypatch):
    (path := tmp_path / "small.csv").write_text(table("actual,predicted", "{a},{p}"))
    opened, really_open = [], Path.open
    monkeypatch.setattr(Path, "open", lambda self, *args, **kw: opened.append(self) or really_open(self, *args, **kw))
    assert load(ImportPlan(inputs=(Input.file(path),))).counts == KNOWN
    assert opened.count(path) == 1


def test_a_long_cell_is_read_and_the_callers_csv_limit_is_kept():
    script = (
        "import csv; csv.field_size_limit(50); from tests.data.support import read;"
        "print(read('note,actual,predicted\\n' + 'x' * 300_000 + ',1,1\\ny,0,0').counts.tp, csv.field_size_limit())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "1 50\n"
