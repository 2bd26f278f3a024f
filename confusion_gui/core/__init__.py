"""Exact measures of a confusion matrix, with the standard library alone."""

from confusion_gui.core.analysis import Analysis, analyse
from confusion_gui.core.counts import Counts
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal

__all__ = ["Analysis", "Counts", "Options", "Refusal", "analyse"]
