"""The examples in the manual do what it says."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.present.figures import FIGURES
from tests.cli.command import output, report

ROOT = Path(__file__).parents[2]
COMMAND, EXPORT = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("command.md", "export.md"))
SESSIONS = re.findall(r"^\$ confusion-report (.*)\n((?:[^$`].*\n)*)", COMMAND + EXPORT, re.MULTILINE)


@pytest.fixture(autouse=True)
def _beside_the_examples(tmp_path):
    shutil.copytree(ROOT / "resources" / "examples", tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize(("arguments", "shown"), SESSIONS, ids=[arguments for arguments, _ in SESSIONS])
def test_a_command_prints_what_is_shown(arguments, shown):
    printed = output(*shlex.split(arguments))
    assert all(part in printed for part in shown.split("..."))
    assert all(Path(name).stat().st_size for name in re.findall(r"--(?:output|chart) (?:\S+=)?(\S+)", arguments))


def test_the_python_examples():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", COMMAND, re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "command.md", None, 0))
    assert results.attempted
    assert not results.failed


def test_every_flag_example_chart_and_key_is_described():
    names = [*re.findall(r"--[a-z-]+", output("--help")), *EXAMPLES, *report("--example", "compare", "--group", "site")]
    assert [name for name in names if f"`{name}" not in COMMAND] == []
    assert [kind for kind in FIGURES if f"`{kind}`" not in EXPORT] == []
