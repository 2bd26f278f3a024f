"""What Windows and macOS ask of the window's program. Each test runs it in a process of its own."""

import os
import subprocess
import sys

import pytest

from confusion_gui import __version__
from tests.ui.files import spam_file, write

NO_QT = "sys.modules['PySide6'] = None"
# As Windows starts a windowed program, but with each message box printed.
NO_CONSOLE = """
from confusion_gui.cli import message_box
message_box.show_message = lambda text, is_error: print("box:", text, file=sys.__stdout__, flush=True)
sys.stdin = sys.stdout = sys.stderr = None
"""
# Once the window is up, hands it these files as macOS would, and prints what it then shows.
FROM_THE_FINDER = """
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QFileOpenEvent
from confusion_gui.ui import app
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "settings")

def run(application, window, run=app.run):
    def report():
        if window.state.jobs.is_idle:
            print(window.windowTitle(), window.state.document.counts.total, file=sys.__stdout__)
            application.quit()

    for name in {names!r}:
        application.sendEvent(application, QFileOpenEvent(name))
    QTimer(window, interval=200, timeout=report).start()
    return run(application, window)

app.run = run
"""


@pytest.fixture
def launch(tmp_path):
    def launch(before, *arguments):
        program = f"import sys\n{before}\nfrom confusion_gui.__main__ import main\nsys.exit(main())"
        command, environment = [sys.executable, "-c", program, *arguments], os.environ | {"PYTHONUTF8": "1"}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=90)

    return launch


@pytest.mark.parametrize(
    ("flag", "words", "status"),
    [("--nonsense", "--nonsense", 2), ("--version", __version__, 0), ("--help", "confusion-report --help", 0)],
)
def test_with_no_console_the_command_line_is_answered_in_a_box(launch, flag, words, status):
    result = launch(NO_CONSOLE, flag)
    assert (result.returncode, result.stderr) == (status, "")
    assert result.stdout.startswith("box:")
    assert words in result.stdout
    assert len(result.stdout.splitlines()) < 12


def test_qt_that_will_not_load_is_not_blamed_on_the_display(launch):
    result = launch(NO_QT, "--tp", "20", "--fn", "10", "--fp", "180", "--tn", "1820")
    assert "Qt, which draws the window, could not be loaded" in result.stderr
    assert "display" not in result.stderr
    assert "90.6%" in result.stdout


def test_with_neither_qt_nor_a_console_a_box_says_so(launch):
    result = launch(NO_CONSOLE + NO_QT)
    assert (result.returncode, result.stderr) == (1, "")
    assert "could not be loaded" in result.stdout
    assert "text report" not in result.stdout


def test_files_from_the_finder_open_together(launch, tmp_path):
    write(tmp_path / "truth.csv", "id,actual", [("a", 1), ("b", 0), ("c", 1)])
    write(tmp_path / "model.csv", "id,predicted", [("c", 1), ("b", 1), ("a", 0)])
    shown = launch(FROM_THE_FINDER.format(names=["truth.csv", "model.csv"])).stdout
    assert "truth.csv" in shown
    assert "model.csv" in shown
    assert shown.split()[-1] == "3"


def test_a_file_on_the_command_line_is_not_opened_again_without_its_flags(launch, tmp_path):
    spam_file(tmp_path, rows=[("spam", "ham"), ("ham", "ham"), ("spam", "spam"), ("ham", "spam"), ("spam", "ham")])
    shown = launch(FROM_THE_FINDER.format(names=["mail.csv"]), "mail.csv", "--where", "predicted=ham").stdout
    assert shown.split()[-1] == "3"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows groups windows by this id")
def test_the_taskbar_does_not_take_the_window_for_python(launch):
    before = """
import ctypes
from confusion_gui.ui import app
shell = ctypes.windll.shell32
shell.SetCurrentProcessExplicitAppUserModelID = print
app.run = lambda *_: 0
"""
    assert launch(before).stdout == "confusion-gui\n"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a choice of font engines")
def test_the_words_of_a_pdf_stay_text_with_the_real_platform_plugin(launch, tmp_path):
    before = """
import os, pathlib
from confusion_gui.ui import app
from confusion_gui.ui.pdf.pages import pdf_report
del os.environ["QT_QPA_PLATFORM"]
app.Application.setDesktopSettingsAware(False)  # Wine has none to give
app.run = lambda _, window: pathlib.Path("a.pdf").write_bytes(pdf_report(window.state.analysis, window.state.focus))
"""
    launch(before)
    assert b"/FontFile2" in (tmp_path / "a.pdf").read_bytes()
