import pytest

from confusion_gui.arrays import chunks, ordered


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a few rows cross many boundaries between chunks, ties included."""
    monkeypatch.setattr(chunks, "CHUNK", 7)
    monkeypatch.setattr(chunks, "SORTING_CHUNK", 23)
    monkeypatch.setattr(ordered, "_SEARCH_BATCH", 3)
