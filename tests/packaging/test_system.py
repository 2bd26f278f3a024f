import io
import os
import sys
from contextlib import nullcontext

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs system packages")

WANTED = {"libz.so.1": "zlib1g", "libabsent.so.7": "libabsent7"}


@pytest.fixture
def system(script):
    return script("system")


@pytest.fixture
def apt_log(tmp_path, monkeypatch):
    """Where a stand-in for apt-get writes what it was asked."""
    apt = tmp_path / "apt-get"
    apt.write_text('#!/bin/sh\necho "$@" >> "$0.log"\n')
    apt.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return tmp_path / "apt-get.log"


def test_root_installs_only_what_is_missing_and_says_so(system, apt_log, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    system.require(WANTED)
    installed = apt_log.read_text().split()
    assert "libabsent7" in installed
    assert "zlib1g" not in installed
    printed = capfd.readouterr()
    assert "libabsent7" in printed.err
    assert printed.out == ""


def test_anyone_else_is_offered_one_sudo_line(system, apt_log, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)
    with pytest.raises(system.SetUpError):
        system.require(WANTED)
    [line] = [line for line in capfd.readouterr().err.splitlines() if "sudo" in line]
    assert "libabsent7" in line
    assert not apt_log.exists()


@pytest.mark.parametrize(("answer", "runs"), [("y\n", True), ("\n", False)])
def test_at_a_terminal_the_line_runs_only_on_a_yes(system, apt_log, monkeypatch, answer, runs):
    sudo = apt_log.with_name("sudo")
    sudo.write_text('#!/bin/sh\nexec "$@"\n')
    sudo.chmod(0o755)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    with nullcontext() if runs else pytest.raises(system.SetUpError):
        system.require(WANTED)
    assert apt_log.exists() == runs


def test_without_apt_the_libraries_are_named(system, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(system.SetUpError, match=r"libabsent\.so\.7"):
        system.require(WANTED)


def test_a_wayland_desktop_is_not_held_up_for_x11(system, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert "libxcb-cursor.so.0" in system.window_libraries()
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert "libxcb-cursor.so.0" not in system.window_libraries()
