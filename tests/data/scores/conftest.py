import pytest

from confusion_gui.data.scores import arrays, ordered


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a few rows cross many boundaries between chunks, ties included."""
    monkeypatch.setattr(arrays, "CHUNK", 7)
    monkeypatch.setattr(arrays, "SORTING_CHUNK", 23)
    monkeypatch.setattr(ordered, "_SEARCH_BATCH", 3)
