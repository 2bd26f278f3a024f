import importlib
from pathlib import Path

import pytest


@pytest.fixture
def script(monkeypatch):
    """Imports a module of packaging/, which is not a package."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    return importlib.import_module
