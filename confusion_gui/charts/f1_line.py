"""Precision and recall above one number line, and their two means below it."""

import math
from fractions import Fraction

from confusion_gui.charts.chart import SMALL
from confusion_gui.charts.points_chart import PointsChart
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Value
from confusion_gui.core.measures.summary import HARMONIC_MEAN, PLAIN_AVERAGE
from confusion_gui.present import numbers
from confusion_gui.present.estimates import figure
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette, blend
from confusion_gui.present.translation import show, tr

# In points.
_MARGIN = 38
_MARK_OFFSET = 5
_LEADER = (8, 19)
_BASELINES = (22, -29)


class F1Line(PointsChart):
    inches = (5.5, 1.1)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._rule = self.add_line(color=palette.muted, linewidth=0.8, marker="|", markersize=5, markeredgewidth=0.6)
        self._ends = [
            self.add_text(f"{numbers.percent_figure(end)}%", size=SMALL, color=palette.muted, ha=side, va="center")
            for end, side in ((0, "right"), (1, "left"))
        ]
        self._span = self.add_line(
            color=blend(palette.surface, palette.accent, 0.5), linewidth=3.5, solid_capstyle="butt"
        )
        self._leaders = self.add_line(color=palette.muted, linewidth=0.6)
        self._marks = [
            self.add_line(marker="v", markersize=7, color=palette.ink),
            self.add_line(marker="v", markersize=7, color=palette.ink),
            self.add_line(marker="^", markersize=7, color=palette.accent),
            self.add_line(marker="^", markersize=7, color=palette.muted, markerfacecolor="none"),
        ]
        self._labels = [
            self.add_text(),
            self.add_text(),
            self.add_text(color=palette.accent, weight="bold"),
            self.add_text(color=palette.muted),
        ]
        self._values: list[Fraction | None] = [None] * 4
        self.live = [self._span, self._leaders, *self._marks, *self._labels]

    def show(self, analysis: Analysis, focus: Focus) -> None:
        precision, recall, f1 = (analysis[each] for each in ("precision", "recall", "f1"))
        harmonic, average = (Value.of(mean, f1.evidence.inputs).exact for mean in (HARMONIC_MEAN, PLAIN_AVERAGE))
        # With no true positive, F1 is 0 from the counts although the harmonic mean is undefined.
        f1_name = f1.measure.name if harmonic is None else tr("F1, the harmonic mean")
        names = (precision.measure.name, recall.measure.name, f1_name, PLAIN_AVERAGE.name)
        self._values = [precision.exact, recall.exact, f1.exact, average]
        for label, name, value in zip(self._labels, names, self._values, strict=True):
            label.set_text(f"{show(name)}: {figure(value)}")
        self.description = "\n".join(label.get_text() for label in self._labels)
        self._place()

    def _x(self, share: Fraction | float) -> float:
        return _MARGIN + float(share) * (self.size[0] - 2 * _MARGIN)

    def fit(self) -> None:
        y = self.size[1] / 2
        self._rule.set_data([self._x(tenth / 10) for tenth in range(11)], [y] * 11)
        self._ends[0].set_position((self._x(0) - 8, y))
        self._ends[1].set_position((self._x(1) + 8, y))
        self._place()

    def _place(self) -> None:
        y = self.size[1] / 2
        places = [math.nan if value is None else self._x(value) for value in self._values]
        self._span.set_data(places[:2], [y, y])
        leaders: list[tuple[float, float]] = []
        for pair, side, baseline in zip((slice(0, 2), slice(2, 4)), (1, -1), _BASELINES, strict=True):
            wanted = [self._x(0.5) if math.isnan(x) else x for x in places[pair]]
            centres = self.place_pair(self._labels[pair], wanted, y + baseline)
            for mark, x, centre in zip(self._marks[pair], places[pair], centres, strict=True):
                mark.set_data([x], [y + side * _MARK_OFFSET])
                leaders += [(x, y + side * _LEADER[0]), (centre, y + side * _LEADER[1]), (math.nan, math.nan)]
        self._leaders.set_data(*zip(*leaders, strict=True))
