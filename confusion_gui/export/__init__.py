"""One writer per output format."""

from confusion_gui.export.formats import FORMATS, render
from confusion_gui.export.images import IMAGE_TYPES, chart_bytes

__all__ = ["FORMATS", "IMAGE_TYPES", "chart_bytes", "render"]
