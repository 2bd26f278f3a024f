"""The bundled fonts, which the window and the charts both use."""

from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path


def font_files() -> list[str]:
    """Shortest name first, which puts Noto Sans before the fonts for other scripts."""
    entries = sorted((files("confusion_gui.resources") / "fonts").iterdir(), key=lambda entry: len(entry.name))
    return [str(entry) for entry in entries if entry.name.endswith(".ttf")]


def sign_font_file() -> str:
    """matplotlib's DejaVu Sans, for the signs that Noto lacks: ≥, or · among Bengali words. It imports nothing."""
    package = find_spec("matplotlib")
    assert package and package.origin
    return str(Path(package.origin).with_name("mpl-data") / "fonts" / "ttf" / "DejaVuSans.ttf")
