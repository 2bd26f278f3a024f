"""Speaking without a console or Qt: Windows gives a windowed program neither standard output nor standard error."""

import sys

from confusion_gui.present.translation import tr

_ERROR, _INFORMATION = 0x10, 0x40


def show_message(text: str, *, is_error: bool) -> None:
    """Show Windows' own message box, and wait until it is closed."""
    if sys.platform == "win32":
        import ctypes

        title = tr("Confusion matrix calculator")
        ctypes.windll.user32.MessageBoxW(None, text, title, _ERROR if is_error else _INFORMATION)
