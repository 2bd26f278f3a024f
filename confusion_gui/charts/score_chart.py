"""What the charts of scores share: one quiet pair of axes, and a threshold that can be dragged."""

from collections.abc import Sequence
from typing import Any, ClassVar

from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.typing import LineStyleType

from confusion_gui.charts.chart import SMALL, Chart
from confusion_gui.charts.text_fitting import wrapped
from confusion_gui.core.document import Document
from confusion_gui.present.palette import Palette
from confusion_gui.present.provenance import rule_text

DASHES: tuple[LineStyleType, ...] = ("solid", "dashed", "dotted", "dashdot")  # one model's line after another's
LONGEST_NAME = 20  # of a model, in a legend
_CAPTION_LINES = 2


class ScoreChart(Chart):
    tallest: ClassVar[float] = 1.25  # of its width, so that a curve is not stretched out of shape

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self.axes = self.figure.add_axes((0, 0, 1, 1), facecolor="none")
        self.axes.spines[:].set_visible(False)
        self.axes.tick_params(length=0, labelsize=SMALL, labelcolor=palette.muted)
        for axis in (self.axes.xaxis, self.axes.yaxis):
            axis.label.set(color=palette.muted, size=SMALL)
            axis.labelpad = 2
        self._rule = ""
        self._caption = self.figure.text(0.02, 0.985, "", va="top", size=SMALL, color=palette.ink)
        self.live = [self._caption]

    def state_rule(self, document: Document) -> None:
        self._rule = rule_text(document)
        self._fit_caption()

    def _fit_caption(self) -> None:
        self._caption.set_text(
            wrapped(self._rule, self.size[0], lines=_CAPTION_LINES, size=SMALL) if self.stands_alone else ""
        )

    def place_axes(self, *, left: float, right: float, captioned: bool = True) -> None:
        """Place the axes within margins given in points."""
        width, height = self.size
        self._fit_caption()
        bottom, top = 3.6 * SMALL, SMALL * (1.7 * _CAPTION_LINES if captioned and self.stands_alone else 0.8)
        across, room = max(width - left - right, 1), max(height - bottom - top, 1)
        down = min(room, self.tallest * across)
        self.axes.set_position((left / width, (bottom + (room - down) / 2) / height, across / width, down / height))

    def add_legend(self, entries: Sequence[Line2D], **placing: Any) -> Legend:
        legend = self.axes.legend(
            entries,
            [str(entry.get_label()) for entry in entries],
            alignment="left",
            fontsize=0.95 * SMALL,
            title_fontsize=0.95 * SMALL,
            labelcolor=self.palette.ink,
            facecolor=self.palette.surface,
            edgecolor="none",
            labelspacing=0.15,
            borderpad=0.25,
            handletextpad=0.5,
            **placing,
        )
        legend.get_title().set_color(self.palette.muted)
        return legend

    def threshold_at(self, x: float, y: float) -> float | None:
        """The threshold that a drag to this pixel asks for, if there is one."""
        return None
