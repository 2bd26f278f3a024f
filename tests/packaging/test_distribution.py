"""The wheel, built from the source archive as pip would build it, carries all that the program reads."""

import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def build(kind, source, into):
    code = f"import sys; from setuptools import build_meta; build_meta.build_{kind}(sys.argv[1])"
    subprocess.run([sys.executable, "-I", "-c", code, into], cwd=source, check=True)
    return next(into.iterdir())


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    source, unpacked, installed = (tmp_path_factory.mktemp(name) for name in ("source", "unpacked", "installed"))
    for name in ("confusion_gui", "resources"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", "THIRD-PARTY-NOTICES.md"):
        shutil.copy(ROOT / name, source)
    (source / "resources" / "__pycache__").mkdir(exist_ok=True)
    (source / "resources" / "__pycache__" / "stale.pyc").touch()
    with tarfile.open(build("sdist", source, tmp_path_factory.mktemp("sdist"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(unpacked)
    with zipfile.ZipFile(build("wheel", next(unpacked.iterdir()), tmp_path_factory.mktemp("wheel"))) as wheel:
        wheel.extractall(installed)
    return installed


def test_it_holds_every_module_and_resource_and_no_bytecode(installed):
    expected = files_under(ROOT / "confusion_gui") | {"resources" / path for path in files_under(ROOT / "resources")}
    assert files_under(installed / "confusion_gui") == {path for path in expected if path.suffix != ".pyc"}


def test_it_holds_the_licences(installed):
    [licences] = installed.glob("*.dist-info/licenses")
    assert {path.name for path in files_under(licences)} == {"LICENSE", "THIRD-PARTY-NOTICES.md", "OFL.txt"}


def test_resources_are_found_away_from_the_checkout(installed):
    code = "from importlib.resources import files; print(files('confusion_gui.resources') / 'icon.png')"
    found = subprocess.check_output([sys.executable, "-BS", "-c", code], cwd=installed, text=True)
    assert Path(found.strip()).samefile(installed / "confusion_gui" / "resources" / "icon.png")
