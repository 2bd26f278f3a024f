"""A chart whose parts are placed in points from the bottom left, so that they keep their size as it is resized."""

from collections.abc import Sequence
from typing import Any

from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from confusion_gui.charts.chart import Chart
from confusion_gui.charts.text_fitting import width_of
from confusion_gui.present.palette import Palette

_BETWEEN_LABELS = 12


class PointsChart(Chart):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self.points = Affine2D().scale(1 / 72) + self.figure.dpi_scale_trans

    def add_text(self, text: str = "", **style: Any) -> Text:
        style = {"color": self.palette.ink, "va": "baseline"} | style
        return self.figure.text(0, 0, text, transform=self.points, **style)

    def add_line(self, **style: Any) -> Line2D:
        line = Line2D([], [], transform=self.points, **style)
        self.figure.add_artist(line)
        return line

    def place_pair(self, labels: Sequence[Text], places: Sequence[float], y: float) -> list[float]:
        """Centre two labels on their places, or as near as they can be without meeting. Returns their centres."""
        first, second = (0, 1) if places[0] <= places[1] else (1, 0)
        left, right = (
            width_of(labels[each].get_text(), float(labels[each].get_fontsize())) for each in (first, second)
        )
        width = self.size[0]
        end = min(max(places[first] + left / 2, left), width - right - _BETWEEN_LABELS)
        start = max(min(places[second] - right / 2, width - right), left + _BETWEEN_LABELS)
        if start - end < _BETWEEN_LABELS:
            middle = (start + end) / 2
            end, start = middle - _BETWEEN_LABELS / 2, middle + _BETWEEN_LABELS / 2
        centres = {first: end - left / 2, second: start + right / 2}
        # Each grows away from the other, so they stay apart even in a script wider than `width_of` allows.
        labels[first].set(position=(end, y), horizontalalignment="right")
        labels[second].set(position=(start, y), horizontalalignment="left")
        return [centres[0], centres[1]]
