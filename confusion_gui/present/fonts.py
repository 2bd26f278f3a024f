"""The bundled fonts, which the window and the charts both use."""

from importlib.resources import files


def font_files() -> list[str]:
    """Shortest name first, which puts Noto Sans before the fonts for other scripts."""
    entries = sorted((files("confusion_gui.resources") / "fonts").iterdir(), key=lambda entry: len(entry.name))
    return [str(entry) for entry in entries if entry.name.endswith(".ttf")]
