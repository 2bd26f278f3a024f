"""The calibration curve over the probabilities' distribution, and the decision curve: of one model, or of several."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from matplotlib.axis import Axis
from matplotlib.lines import Line2D
from matplotlib.patches import StepPatch
from matplotlib.ticker import MaxNLocator

from confusion_gui.charts.chart import SMALL
from confusion_gui.charts.score_chart import DASHES, LONGEST_NAME, ScoreChart
from confusion_gui.charts.text_fitting import shortened, shortened_apart, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.calibration import calibration_of
from confusion_gui.core.net_benefit import PERCENTS, where_model_leads
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import numbers
from confusion_gui.present.figures import coloured_models
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette, blend
from confusion_gui.present.probability_lines import (
    Line,
    axis_subject,
    benefit_lines,
    benefit_range,
    calibration_line,
    top_percent,
)
from confusion_gui.present.translation import show, tr

_BINS = 50
_STRIP = 0.13  # the height of each class's bars, as a share of the curve's


class _ProbabilityChart(ScoreChart):
    inches = (5.0, 4.6)
    is_of_several = False

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self.axes.grid(color=blend(palette.surface, palette.border, 0.6), linewidth=0.7)
        self.axes.set_axisbelow(True)
        self._lines: list[Line2D] = []
        self._references: list[Line2D] = []
        self._top = 100
        self._subject = ""

    def show(self, analysis: Analysis, focus: Focus) -> None:
        cards, colours = [analysis.scorecard], [self.palette.accent]
        if self.is_of_several:
            assert analysis.comparison is not None
            models = zip(coloured_models(analysis.comparison, self.palette), self.palette.series, strict=False)
            named = [(analysis.comparison.scorecards[model], colour) for model, colour in models]
            cards = [card for card, _ in named if card.probabilities]
            colours = [colour for card, colour in named if card.probabilities]
        if not self.set_backdrop(([(card.name, card.probabilities) for card in cards], analysis.names)):
            return
        columns = [card.probabilities for card in cards if card.probabilities]
        self._top = max(map(top_percent, columns), default=100)
        self._subject = axis_subject(analysis.scorecard)
        while self._lines:
            self._lines.pop().remove()
        is_named = len(analysis.document.cases.models) > 1
        names = shortened_apart([show(card.name) if is_named else tr("Model") for card in cards], LONGEST_NAME)
        for index, (column, name) in enumerate(zip(columns, names, strict=True)):
            style = {"color": colours[index], "linestyle": DASHES[index % len(DASHES)], "linewidth": 1.8}
            self._lines += self.axes.plot(*self._line(column), label=name, zorder=3)
            self._lines[-1].set(**style)
        self._complete(columns)
        self.description = " ".join(
            f"{show(card.name)}: " * is_named + self._in_words(card) for card in cards if card.probabilities
        )

    def _line(self, probabilities: Probabilities) -> Line:
        raise NotImplementedError

    def _complete(self, columns: Sequence[Probabilities]) -> None:
        """Draw all but the models' lines."""
        raise NotImplementedError

    def _in_words(self, card: Scorecard) -> str:
        raise NotImplementedError

    def _lay_out(self, x_label: str, y_label: str, corner: Literal["upper left", "upper right"]) -> None:
        axes, (width, height) = self.axes, self.size
        self.place_axes(left=5.2 * SMALL, right=1.6 * SMALL, captioned=False)
        axes.set_xlim(-0.02 * self._top / 100, 1.02 * self._top / 100)
        self._tick_in_percent(axes.xaxis, width)
        axes.set_xlabel(wrapped(x_label, width - 7 * SMALL, lines=1, size=SMALL))
        axes.set_ylabel(wrapped(y_label, height - 2 * SMALL, lines=1, size=SMALL))
        self.add_legend([*self._lines, *self._references], loc=corner)

    def _tick_in_percent(self, axis: Axis, length: float) -> None:
        ticks = np.linspace(0, self._top, 6 if length > 200 else 3).tolist()
        axis.set_ticks([tick / 100 for tick in ticks], [f"{numbers.in_full(tick)}%" for tick in ticks])


class CalibrationCurve(_ProbabilityChart):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._references = self.axes.plot((0, 1), (0, 1), color=palette.muted, linewidth=0.9, dashes=(2, 3))
        self._references[0].set_label(tr("Ideal"))
        shades = (palette.accent, blend(palette.surface, palette.muted, 0.55))
        self._bars = [StepPatch([0], [0, 1], linewidth=0, facecolor=shade, fill=True) for shade in shades]
        for bars in self._bars:
            self.axes.add_artist(bars)
        style = {"ha": "right", "va": "center", "size": 0.85 * SMALL, "color": palette.muted}
        self._names = [self.axes.text(-0.01, 0, "", style, transform=self.axes.get_yaxis_transform()) for _ in shades]

    def show(self, analysis: Analysis, focus: Focus) -> None:
        super().show(analysis, focus)
        for label, name in zip(self._names, analysis.names, strict=True):
            label.set_text("" if self.is_of_several else shortened(show(name), 8))

    def _line(self, probabilities: Probabilities) -> Line:
        return calibration_line(probabilities)

    def _complete(self, columns: Sequence[Probabilities]) -> None:
        top = self._top / 100
        for line, column in zip(self._lines, columns, strict=True):  # a step of one probability has no length to see
            dots = [2 * at for at, step in enumerate(column.curve) if step.lowest == step.highest]
            line.set(marker="o" if len(dots) == len(column.curve) else "", markersize=4, markevery=dots)
        self.axes.set_ylim(-top * (0.03 if self.is_of_several else 0.07 + 2 * _STRIP), 1.03 * top)
        if self.is_of_several:
            return
        edges = np.linspace(0, self._top, _BINS + 1).round(9)
        from_each_edge = np.array([columns[0].everyone, *columns[0].flagged(edges[1:-1].tolist()), (0, 0)])
        baseline = -top * (0.05 + _STRIP)
        for bars, label, cases, sign in zip(self._bars, self._names, -np.diff(from_each_edge.T), (1, -1), strict=True):
            bars.set_data(baseline + sign * top * _STRIP * cases / (cases.max() or 1), edges / 100, baseline)
            label.set_y(baseline + sign * top * _STRIP / 2)

    def _in_words(self, card: Scorecard) -> str:
        calibration = calibration_of(card)
        return show(calibration.sentence) if calibration else ""

    def fit(self) -> None:
        self._lay_out(tr("Probability given: {name}", name=self._subject), tr("Share observed"), "upper left")
        self._tick_in_percent(self.axes.yaxis, self.size[1])


class DecisionCurve(_ProbabilityChart):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._references = [
            *self.axes.plot([], [], color=palette.muted, linewidth=1.1, dashes=(4, 2), label=tr("Treat all")),
            *self.axes.plot((0, 1), (0, 0), color=palette.muted, linewidth=1.1, label=tr("Treat none")),
        ]
        self._marker = self.axes.axvline(0, color=palette.ink, linewidth=1.2, visible=False)
        self._probabilities: Probabilities | None = None
        self.live.append(self._marker)

    def show(self, analysis: Analysis, focus: Focus) -> None:
        super().show(analysis, focus)
        self._probabilities, threshold = analysis.scorecard.probabilities, analysis.document.threshold
        self._marker.set_visible(threshold is not None and not self.stands_alone and not self.is_of_several)
        if threshold and self._probabilities:
            self._marker.set_xdata([self._probabilities.probability_of(threshold.value)] * 2)

    def _line(self, probabilities: Probabilities) -> Line:
        return benefit_lines(probabilities)[0]

    def _complete(self, columns: Sequence[Probabilities]) -> None:
        for column in columns[:1]:
            self._references[0].set_data(*benefit_lines(column)[1])
            self.axes.set_ylim(benefit_range(column))

    def _in_words(self, card: Scorecard) -> str:
        return show(where_model_leads(card))

    def fit(self) -> None:
        self._lay_out(tr("Threshold probability: {name}", name=self._subject), tr("Net benefit"), "upper right")
        low, high = self.axes.get_ylim()
        ticks = [tick for tick in MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high) if low <= tick <= high]
        self.axes.set_yticks(ticks, [numbers.in_full(round(tick, 12) + 0) for tick in ticks])

    def threshold_at(self, x: float, y: float) -> float | None:
        if self._probabilities is None:
            return None
        percent = round(100 * self.axes.transData.inverted().transform((x, y))[0])
        return self._probabilities.score_of(min(max(percent, PERCENTS[0]), PERCENTS[-1]))


class ComparedCalibration(CalibrationCurve):
    is_of_several = True


class ComparedDecisionCurves(DecisionCurve):
    is_of_several = True
