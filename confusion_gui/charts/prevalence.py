"""Both predictive values against prevalence, on a scale of log odds so that 0.1% is as legible as 50%."""

import math
from fractions import Fraction

import numpy as np

from confusion_gui.charts.chart import SMALL
from confusion_gui.charts.points_chart import PointsChart
from confusion_gui.charts.text_fitting import shortened, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import adjusted
from confusion_gui.core.message import Share
from confusion_gui.present import numbers
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette
from confusion_gui.present.translation import show, tr

_MEASURES = adjusted.TOPIC.measures
_RESTS_ON = ("recall", "specificity", "precision", "npv")  # a curve is missing only where one of these is undefined
_USUAL_DECADES = (-3, 2)
_MOST_TICKS = 8
_POINTS = 120
# In points.
_LEFT, _RIGHT, _BOTTOM, _TOP = 46, 20, 32, 36


def _log_odds(share: Fraction) -> float:
    return math.log10(share.numerator) - math.log10(share.denominator - share.numerator)


def _tick(decade: int) -> tuple[float, str]:
    """A tick's place and label: 0 is 50%; 1 and 2 are 90% and 99%; -1 and -2 are 10% and 1%."""
    tail = Fraction(1, 10 ** abs(decade) if decade else 2)
    share = tail if decade < 0 else 1 - tail
    return _log_odds(share), f"{numbers.decimal(100 * share, 1) if decade < 0 else numbers.percent_figure(share)}%"


class PrevalenceCurves(PointsChart):
    inches = (6.0, 3.6)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        axes = self._axes = self.figure.add_axes((0, 0, 1, 1), facecolor="none", ylim=(-0.03, 1.03))
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0, labelsize=SMALL, labelcolor=palette.muted)
        axes.grid(color=palette.border, linewidth=0.6)
        axes.set_yticks([0, 0.5, 1], [f"{numbers.percent_figure(share)}%" for share in (0, 0.5, 1)])
        axes.set_ylabel(tr("Results that are right"), size=SMALL, color=palette.muted, labelpad=2)
        self._own = axes.axvline(color=palette.muted, linewidth=1, linestyle=":")
        self._entered = axes.axvline(color=palette.ink, linewidth=1)
        names = (tr("Positive result (PPV)"), tr("Negative result (NPV)"))
        self.curves = [
            axes.plot([], [], color=colour, linestyle=style, linewidth=1.8, label=name)[0]
            for colour, style, name in zip((palette.series[0], palette.series[2]), ("-", "--"), names, strict=True)
        ]
        self._dots = [
            axes.plot([], [], color=curve.get_color(), marker=shape, markevery=[1], linewidth=3, clip_on=False)[0]
            for curve, shape in zip(self.curves, "os", strict=True)
        ]
        self.figure.legend(
            loc="upper center", ncols=2, frameon=False, fontsize=SMALL, labelcolor=palette.ink, borderaxespad=0
        )
        self._labels = [self.add_text(size=SMALL, weight="bold"), self.add_text(size=SMALL, color=palette.muted)]
        self._note = self.add_text(ha="center", va="center", bbox={"color": palette.surface}, zorder=5)
        self._reason = ""
        self._places = [math.nan, math.nan]
        self._decades = _USUAL_DECADES
        self.live = [self._own, self._entered, *self.curves, *self._dots, *self._labels, self._note]

    def show(self, analysis: Analysis, focus: Focus) -> None:
        given, own = analysis.document.options.prevalence, analysis["prevalence"].exact
        shares = [None if given is None else Fraction(given), own if own and own < 1 else None]
        self._places = [math.nan if share is None else _log_odds(share) for share in shares]
        self._set_axis(shortened(show(analysis.names.positive), 24))
        self._trace_curves(analysis)
        self._entered.set_xdata([self._places[0]] * 2)
        self._own.set_xdata([self._places[1]] * 2)
        self._labels[0].set_text(tr("Entered: {share}", share=Share(given, in_full=True)) if given else "")
        self._labels[1].set_text(tr("These cases: {share}", share=Share(shares[1])) if shares[1] else "")
        for measure, dot in zip(_MEASURES, self._dots, strict=True):
            estimate = analysis.scorecard.get(measure.id)
            heights = (estimate.low, estimate.value, estimate.high) if estimate else (None,) * 3
            dot.set_data([self._places[0]] * 3, np.array(heights, dtype=float))
        self._reason = next((show(analysis[each].reading) for each in _RESTS_ON if analysis[each].reason), "")
        readings = [show(analysis[measure.id].reading) for measure in _MEASURES if given]
        own_readings = [show(analysis[each].reading) for each in ("precision", "npv")]
        lines = (self._labels[0].get_text(), *readings, self._labels[1].get_text(), *own_readings)
        self.description = "\n".join(filter(None, lines))
        self._place_texts()

    def _set_axis(self, positive: str) -> None:
        reach = [*_USUAL_DECADES, *(math.copysign(abs(x) - 0.01, x) for x in self._places if not math.isnan(x))]
        low, high = self._decades = math.floor(min(reach)), math.ceil(max(reach))
        if self.set_backdrop((low, high, positive)):
            step = math.ceil((high - low + 1) / _MOST_TICKS)
            places, labels = zip(*(_tick(each) for each in range(low, high + 1) if each % step == 0), strict=True)
            self._axes.set_xticks(places, labels)
            self._axes.set_xlim(low - 0.02, high + 0.02)
            label = tr("Prevalence of “{positive}”, on a scale of log odds", positive=positive)
            self._axes.set_xlabel(label, size=SMALL, color=self.palette.muted, labelpad=2)

    def _trace_curves(self, analysis: Analysis) -> None:
        log_odds = np.linspace(*self._decades, _POINTS)
        counts = {key: np.float64(count) for key, count in analysis.counts.weighted.as_dict().items()}
        with np.errstate(all="ignore"):  # an undefined value becomes NaN, which is not drawn
            inputs = {**counts, "prevalence": 1 / (1 + 10**-log_odds)}
            for measure, curve in zip(_MEASURES, self.curves, strict=True):
                curve.set_data(log_odds, measure.formula.sweep(inputs))

    def fit(self) -> None:
        width, height = self.size
        inside = (max(width - _LEFT - _RIGHT, 1) / width, max(height - _BOTTOM - _TOP, 1) / height)
        self._axes.set_position((_LEFT / width, _BOTTOM / height, *inside))
        self._place_texts()

    def _place_texts(self) -> None:
        (width, height), (low, high) = self.size, self._axes.get_xlim()
        inside = width - _LEFT - _RIGHT
        places = [0 if math.isnan(x) else _LEFT + inside * (x - low) / (high - low) for x in self._places]
        self.place_pair(self._labels, places, height - _TOP + 4)
        middle = (_LEFT + inside / 2, _BOTTOM + 0.72 * (height - _BOTTOM - _TOP))
        self._note.set(text=wrapped(self._reason, inside, lines=2), position=middle)
