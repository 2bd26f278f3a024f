import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from confusion_gui.cli import console
from confusion_gui.export import FORMATS
from tests.cli.command import CANCER, COMMAND, output, refusal, report, run

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, terminals and /dev")
NAME = "ক্যান্সার é 🙂"


def test_an_ascii_console_keeps_the_signs():
    text = output(*CANCER, "--positive", NAME, env={"PYTHONIOENCODING": "ascii"})
    assert text.isascii()
    assert "-0.155 to 0.441" in text


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_json_is_whole_on_any_console(encoding):
    assert report(*CANCER, "--positive", NAME, env={"PYTHONIOENCODING": encoding})["positive"] == NAME


@pytest.mark.parametrize("format_id", ["text", "markdown"])
def test_redirected_output_is_utf8_under_any_code_page(format_id):
    assert NAME in output(*CANCER, "--positive", NAME, "--format", format_id, env={"PYTHONIOENCODING": "cp1252"})


def test_and_so_is_a_redirected_error():
    assert NAME in refusal("--tp", NAME, env={"PYTHONIOENCODING": "cp1252"})


def test_a_terminal_gets_its_own_encoding(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    console.write("é ≥ ক")
    assert terminal.buffer.getvalue() == b"\xe9 >= \\u0995"


@pytest.mark.parametrize("format_id", FORMATS)
def test_names_cannot_drive_the_terminal(format_id):
    text = output(*CANCER, "--positive", "a\x1b[2J\x9b\x07\u202eb", "--format", format_id)
    assert not set(text) & set("\x1b\x9b\x07\u202e")


def test_nor_can_they_in_an_error():
    assert "\x1b" not in refusal("--tp", "\x1b[2J\n")


def test_the_language_follows_the_flag_and_then_the_locale():
    assert "৮৯.০%" in output(*CANCER, "--lang", "bn")
    assert "৮৯.০%" in output(*CANCER, env={"LANGUAGE": "", "LC_ALL": "bn_BD.UTF-8"})
    assert "89.0%" in output(*CANCER, "--lang=en", env={"LANGUAGE": "bn"})
    assert "89.0%" in output(*CANCER, env={"LANGUAGE": "tlh"})
    assert report(*CANCER, "--lang", "bn")["metrics"] == report(*CANCER)["metrics"]


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = run(*CANCER, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output_is_named():
    with Path("/dev/full").open("w") as full:
        assert "the disk is full" in refusal(*CANCER, stdout=full)


@posix
def test_dev_stdout_appends_where_the_shell_does():
    log = Path("log")
    log.write_text("before\n")
    with log.open("a") as stream:
        run(*CANCER, "--format", "json", "--output", "/dev/stdout", stdout=stream)
    first, rest = log.read_text(encoding="utf-8").split("\n", 1)
    assert (first, json.loads(rest)["counts"]["tn"]) == ("before", 88)


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGHUP", -1), ("SIGKILL", -9)])
def test_an_interruption_is_quiet_and_leaves_no_copy_of_the_input(name, status, tmp_path):
    with subprocess.Popen(
        [COMMAND, "-"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)],
    ) as process:
        process.stdin.write(b"0,1\n" * 2**19)  # more than a pipe holds, so the command is reading by now
        process.send_signal(getattr(signal, name))
        assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == status
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_only_when_slow(is_terminal, monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with console.progress() as progress:
        progress(0.1)
        later = time.monotonic() + 5
        monkeypatch.setattr(time, "monotonic", lambda: later)
        progress(0.42)
    shown = capsys.readouterr().err
    assert shown.split() == ["Reading…", "42%"] * is_terminal
    assert shown.endswith(" \r") == is_terminal
