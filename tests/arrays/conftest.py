import pytest

from confusion_gui.arrays import chunks, sorted_scores


@pytest.fixture
def small_chunks(monkeypatch):
    """So that a few rows cross many boundaries between chunks, ties included."""
    monkeypatch.setattr(chunks, "CHUNK", 7)
    monkeypatch.setattr(chunks, "SORTING_CHUNK", 23)
    monkeypatch.setattr(sorted_scores, "_SEARCH_BATCH", 3)
