"""Saving work in the files that open again: the counts, or the whole analysis."""

from pathlib import Path

from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.saved_analysis import EXTENSION, analysis_text
from confusion_gui.core.saved_counts import SavedCounts, counts_csv
from confusion_gui.export.formats import NOT_TEXT
from confusion_gui.present.translation import show


def counts_text(document: Document, extension: str) -> str:
    """What "Save counts" writes to a file with this extension: CSV, or JSON where it asks for that."""
    if (sampling := document.cases.tally.sampling) and sampling.is_weighted:
        raise Refusal(msg("Bare counts would lose the weights, and give other results. Save the analysis instead."))
    bare, extension = document.as_counts(), extension.lower()
    if extension in (".json", EXTENSION):
        return analysis_text(bare, Path())
    if extension in NOT_TEXT:
        raise Refusal(msg("Counts are saved as .csv or .json, not as {extension}.", extension=extension))
    labels = list(map(show, bare.cases.labels))
    positive = None if bare.scope == "all_classes" else bare.positive
    return counts_csv(SavedCounts(labels, bare.cases.tally.matrices[0].rows(len(labels)), positive))
