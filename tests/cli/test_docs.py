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
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
COMMAND, EXPORT = PAGES[ROOT / "docs" / "command.md"], PAGES[ROOT / "docs" / "export.md"]
MANUAL = "\n".join(PAGES.values())
SESSIONS = re.findall(r"^\$ confusion-report (.*)\n((?:[^$`].*\n)*)", MANUAL, re.MULTILINE)


@pytest.fixture(autouse=True)
def _beside_the_examples(tmp_path):
    for folder in (tmp_path, tmp_path / "resources" / "examples"):
        shutil.copytree(ROOT / "resources" / "examples", folder, dirs_exist_ok=True)


@pytest.mark.parametrize(("arguments", "shown"), SESSIONS, ids=[arguments for arguments, _ in SESSIONS])
def test_a_command_prints_what_is_shown(arguments, shown):
    printed = output(*shlex.split(arguments))
    assert all(part in printed for part in shown.split("..."))
    assert all(Path(name).stat().st_size for name in re.findall(r"--(?:output|chart) (?:\S+=)?(\S+)", arguments))


def test_the_python_examples():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "the manual", None, 0))
    assert results.attempted
    assert not results.failed


def test_every_flag_example_chart_and_key_is_described():
    names = [*re.findall(r"--[a-z-]+", output("--help")), *EXAMPLES, *report("--example", "compare", "--group", "site")]
    assert [name for name in names if f"`{name}" not in COMMAND] == []
    assert [kind for kind in FIGURES if f"`{kind}`" not in EXPORT] == []


def test_every_link_and_path_in_the_manual_exists():
    for page, text in PAGES.items():
        for target in re.findall(r"\]\(([^)#:]+)[)#]", text):
            assert (page.parent / target).exists(), (page.name, target)
        for path in re.findall(r"\b(?:confusion_gui|packaging|resources|tests)/[\w/.-]+\.(?:py|csv|qss)\b", text):
            assert (ROOT / path).exists(), (page.name, path)
