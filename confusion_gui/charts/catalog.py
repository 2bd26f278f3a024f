"""Makes a chart by its id in `present.figures`."""

from pkgutil import resolve_name

from confusion_gui.charts.chart import Chart
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.palette import Palette


def make_chart(figure_id: str, palette: Palette) -> Chart:
    chart: Chart = resolve_name(f"{__package__}.{FIGURES[figure_id].drawn_by}")(palette)
    return chart
