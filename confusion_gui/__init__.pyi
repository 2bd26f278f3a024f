from confusion_gui.api import Refusal, Result, evaluate, evaluate_file

__version__: str
__all__ = ["Refusal", "Result", "evaluate", "evaluate_file"]
