"""Charts as image files, on a white ground whatever the window's theme."""

from dataclasses import replace
from io import BytesIO

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import harmless
from confusion_gui.present.focus import Focus
from confusion_gui.present.wording import worded

IMAGE_TYPES = ("png", "svg", "pdf")
_PRINT_DPI = 300
_UNDATED = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


def chart_bytes(figure_id: str, analysis: Analysis, focus: Focus, image_type: str) -> bytes:
    return described_chart(figure_id, analysis, focus, image_type)[0]


def described_chart(
    figure_id: str,
    analysis: Analysis,
    focus: Focus,
    image_type: str,
    *,
    dpi: int = _PRINT_DPI,
    inches: tuple[float, float] | None = None,
) -> tuple[bytes, str]:
    """The image and its text equivalent. The same analysis gives the same bytes."""
    from confusion_gui.charts.catalog import make_chart
    from confusion_gui.charts.chart import own_settings
    from confusion_gui.charts.fallback_fonts import add_fallback_fonts
    from confusion_gui.present.palette import LIGHT

    image = BytesIO()
    with own_settings(), worded(analysis.document.options.wording):
        chart = make_chart(figure_id, LIGHT)
        chart.figure.set_size_inches(inches or chart.inches)
        chart.show(analysis, replace(focus, outlined=False) if focus.is_brief else focus)  # no formula is beside it
        chart.fit()
        add_fallback_fonts(chart.figure)
        chart.figure.savefig(image, format=image_type, dpi=dpi, facecolor="white", metadata=_UNDATED[image_type])
    if image_type == "svg":  # it quotes each label in a comment, where a control character would not be XML
        return harmless(image.getvalue().decode()).encode(), chart.description
    return image.getvalue(), chart.description
