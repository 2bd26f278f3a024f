"""A confusion-matrix calculator that shows its working."""

__version__ = "2.0.0"
__all__ = ["Refusal", "Result", "evaluate", "evaluate_file"]


def __getattr__(name: str) -> object:
    """Import the Python interface on first use, since the window and the command start without NumPy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.api"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
