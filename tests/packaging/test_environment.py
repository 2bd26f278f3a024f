"""When the set-up installs, keeps or rebuilds. The environments are real; pip, which needs the network, is not run."""

import shutil

import pytest

PYPROJECT = """
[project]
dependencies = ["numpy>=2.0", "polib>=1.2"]
optional-dependencies = { test = ["pytest"], lint = ["ruff"] }
"""


class Checkout:
    def __init__(self, module, root, monkeypatch):
        self.module, self.monkeypatch = module, monkeypatch
        self.pip = lambda: True
        root.mkdir()
        (root / "pyproject.toml").write_text(PYPROJECT)
        self.use(root)

    def use(self, root):
        self.root = root
        self.keepsake = root / ".venv" / "keepsake"
        self.monkeypatch.setattr(self.module, "ROOT", root)

    def prepare(self, *extras):
        """What pip was asked to install, or None."""
        asked = []

        def run(*command):
            if "install" not in command:
                return True
            asked.append(str(command[-1]).replace(str(self.root), "."))
            return self.pip()

        self.monkeypatch.setattr(self.module, "succeeds", run)
        self.module.Environment(self.root / ".venv").prepare(*extras)
        return asked[0] if asked else None


@pytest.fixture
def checkout(script, tmp_path, monkeypatch):
    checkout = Checkout(script("environment"), tmp_path / "my folder", monkeypatch)
    assert checkout.prepare() == "."
    checkout.keepsake.touch()
    return checkout


def test_a_second_start_installs_nothing(checkout):
    assert checkout.prepare() is None


def test_extras_are_added_when_first_needed_and_then_kept(checkout):
    assert checkout.prepare("test") == ".[test]"
    assert checkout.prepare("lint") == ".[lint,test]"
    assert checkout.prepare("test") is None
    assert checkout.keepsake.exists()


def test_only_a_change_of_dependencies_installs_again(checkout):
    (checkout.root / "pyproject.toml").write_text(PYPROJECT + "[tool.ruff]\nline-length = 99\n")
    assert checkout.prepare() is None
    (checkout.root / "pyproject.toml").write_text(PYPROJECT.replace("2.0", "2.1"))
    assert checkout.prepare() == "."


def test_a_moved_folder_is_set_up_afresh(checkout):
    checkout.use(checkout.root.rename(checkout.root.with_name("elsewhere")))
    assert checkout.prepare() == "."
    assert not checkout.keepsake.exists()


def test_an_environment_whose_python_has_gone_is_set_up_afresh(checkout):
    shutil.rmtree(checkout.module.Environment(checkout.root / ".venv").program("python").parent)
    assert checkout.prepare() == "."


def test_an_interrupted_set_up_is_redone(checkout):
    def interrupt():
        raise KeyboardInterrupt

    checkout.pip = interrupt
    with pytest.raises(KeyboardInterrupt):
        checkout.prepare("test")
    checkout.pip = lambda: True
    assert checkout.prepare() == "."
    assert not checkout.keepsake.exists()


def test_a_failed_download_leaves_the_window_working_offline(checkout):
    checkout.pip = lambda: False
    with pytest.raises(checkout.module.SetUpError, match="network"):
        checkout.prepare("test")
    assert checkout.prepare() is None


def test_an_environment_that_the_user_made_is_kept(checkout):
    (checkout.root / ".venv" / "set-up.json").unlink()
    assert checkout.prepare() == "."
    assert checkout.keepsake.exists()


def test_lower_bounds_come_from_pyproject(checkout):
    assert checkout.module.lower_bounds() == ["numpy==2.0", "polib==1.2"]


def test_every_dependency_of_ours_has_a_lower_bound(script):
    environment = script("environment")
    assert all("==" in pin for pin in environment.lower_bounds())
