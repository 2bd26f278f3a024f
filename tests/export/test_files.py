import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

import pytest

from confusion_gui.core import Refusal
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.load import load
from confusion_gui.export.files import write_file
from tests.export.samples import screening

TYPED = screening().document
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and pipes")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.txt"
    path.write_text("old")
    return path


def test_text_is_utf8_and_only_a_spreadsheet_file_is_marked_so(tmp_path):
    write_file(tmp_path / "a.txt", iter(["ক", "\n"]), analysed=TYPED)
    write_file(tmp_path / "a.csv", "ক", analysed=TYPED)
    assert (tmp_path / "a.txt").read_bytes() == "ক\n".encode()
    assert (tmp_path / "a.csv").read_bytes() == "ক".encode("utf-8-sig")


@posix
def test_a_link_is_followed_and_the_mode_kept(old):
    old.chmod(0o600)
    link = old.with_name("link.txt")
    link.symlink_to(old.name)
    write_file(link, b"new", analysed=TYPED)
    assert link.is_symlink()
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", 0o600)


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_failure_midway_leaves_the_old_file_whole(old, code, words):
    def failing():
        yield "half"
        raise OSError(code, os.strerror(code))

    with pytest.raises(Refusal, match=words):
        write_file(old, failing(), analysed=TYPED)
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o400)
    with suppress(PermissionError), old.open("a"):
        pytest.skip("this user may write anything")
    with pytest.raises(Refusal, match="read-only"):
        write_file(old, "new", analysed=TYPED)
    assert old.read_text() == "old"


@pytest.mark.skipif(os.name != "nt", reason="only Windows keeps an open file from being replaced")
@pytest.mark.parametrize("shared", [1, 3], ids=["for reading, as by Excel", "for writing too"])
def test_a_file_that_another_program_holds_open_is_named_as_that(old, shared):
    import _winapi

    handle = _winapi.CreateFile(str(old), _winapi.GENERIC_READ, shared, 0, _winapi.OPEN_EXISTING, 0, 0)
    with pytest.raises(Refusal, match="has it open"):
        write_file(old, "new", analysed=TYPED)
    _winapi.CloseHandle(handle)
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize(("name", "words"), [("absent/a.txt", "does not exist"), (".", "is a folder")])
def test_a_place_that_cannot_be_is_named(tmp_path, name, words):
    with pytest.raises(Refusal, match=words):
        write_file(tmp_path / name, "new", analysed=TYPED)


@posix
def test_a_pipe_is_written_rather_than_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_file(pipe, "new", analysed=TYPED)
    assert os.read(reader, 10) == b"new"
    os.close(reader)


@posix
@pytest.mark.parametrize("name", ["data.csv", "sub/../data.csv", "absent/../data.csv", "hard.csv", "soft.csv"])
def test_the_file_being_analysed_is_safe_under_any_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    data, content = Path("data.csv"), "actual,predicted\n1,1\n0,1\n"
    data.write_text(content)
    Path("sub").mkdir()
    Path("hard.csv").hardlink_to(data)
    Path("soft.csv").symlink_to(data)
    document = load(ImportPlan(inputs=(Input.file(data),)), progress=lambda _: None)
    with pytest.raises(Refusal, match="being analysed"):
        write_file(name, "new", analysed=document)
    assert data.read_text() == content
