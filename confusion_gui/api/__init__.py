"""The Python interface: one call on arrays or a file, and a result that acts as numbers."""

from confusion_gui.api.entry import evaluate, evaluate_file
from confusion_gui.api.result import Result
from confusion_gui.core.refusal import Refusal

__all__ = ["Refusal", "Result", "evaluate", "evaluate_file"]
