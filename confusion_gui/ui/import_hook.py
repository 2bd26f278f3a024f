"""Loads PySide and takes its hook off Python's imports."""

import builtins


def remove_import_hook() -> None:
    """Call before anything imports PySide.

    For the sake of `from __feature__ import …`, which this program never uses, the hook reads the source of each module
    that is imported later: ours, and all of matplotlib's, NumPy's and Arrow's.
    """
    plain_import = builtins.__import__
    import PySide6  # noqa: F401

    builtins.__import__ = plain_import
