"""ROC and precision-recall curves: one model's with its current point, or several models' overlaid."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from confusion_gui.charts.chart import SMALL
from confusion_gui.charts.score_chart import DASHES, LONGEST_NAME, ScoreChart
from confusion_gui.charts.text_fitting import shortened, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.scores import Curves, Ranking
from confusion_gui.present import numbers
from confusion_gui.present.estimates import in_brackets, level_text, limits_text, value_text
from confusion_gui.present.figures import coloured_models
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette, blend
from confusion_gui.present.translation import show, tr

_Heights = tuple[float, float]
_MARKERS = "osD^vPX"
_LEFT = 4.9 * SMALL
_KEPT_END = 7


@dataclass(frozen=True)
class Plane:
    """Two measures against each other, and the one that sums up the curve."""

    x: str
    y: str
    area: str
    drawstyle: Literal["default", "steps-pre"]
    chance: Callable[[Ranking], _Heights]  # its height at each end

    def points(self, card: Scorecard) -> NDArray[np.float64]:
        curves = _curves(card)
        return np.column_stack([getattr(curves, self.x), getattr(curves, self.y)])

    def line(self, card: Scorecard) -> NDArray[np.float64]:
        points = self.points(card)
        if len(points) > 1 and np.isnan(points[0, 1]):
            points[0, 1] = points[1, 1]  # with nothing flagged there is no precision; the first step starts at the axis
        return points.T

    def current(self, card: Scorecard) -> tuple[list[float], list[float]]:
        x, y = card[self.x].value, card[self.y].value
        return ([], []) if x is None or y is None else ([x], [y])

    def label(self, card: Scorecard) -> str:
        """The area's name and value, with its interval if it has one."""
        return f"{show(MEASURES[self.area].name)} {in_brackets(card[self.area])}"


def _curves(card: Scorecard) -> Curves:
    assert card.scores is not None
    return card.scores.curves(mirrored=card.mirrored)


def _reading(card: Scorecard, measure_id: str) -> str:
    return f"{show(MEASURES[measure_id].name)} {value_text(card[measure_id])}"


def _short_name(card: Scorecard) -> str:
    """A model's name, cut in the middle, since such names often differ only at the end."""
    name = " ".join(show(card.name).split())
    return name if len(name) <= LONGEST_NAME else shortened(name, LONGEST_NAME - _KEPT_END) + name[-_KEPT_END:]


def _prevalence(ranking: Ranking) -> _Heights:
    share = float(ranking.positives / (ranking.positives + ranking.negatives))
    return share, share


_ROC = Plane("fpr", "recall", "roc_auc", "default", lambda _: (0, 1))
# Steps, because straight lines between the points would show precisions that no threshold has.
_PRECISION_RECALL = Plane("recall", "precision", "average_precision", "steps-pre", _prevalence)
PLANES = {"roc": _ROC, "precision-recall": _PRECISION_RECALL}


class _CurveChart(ScoreChart):
    inches = (5.0, 4.6)
    plane: ClassVar[Plane]

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        axes = self.axes
        axes.set(xlim=(-0.02, 1.02), ylim=(-0.03, 1.03))
        axes.set_xlabel(show(MEASURES[self.plane.x].name))
        axes.set_ylabel(show(MEASURES[self.plane.y].name))
        axes.grid(color=blend(palette.surface, palette.border, 0.6), linewidth=0.7)
        axes.set_axisbelow(True)
        [self._chance] = axes.plot([], [], color=palette.muted, linewidth=0.9, dashes=(2, 3), label=tr("Chance"))
        self._why_empty = ""
        self._note = axes.text(0.5, 0.5, "", ha="center", va="center", color=palette.muted)

    def _show_chance(self, card: Scorecard) -> None:
        """Draw the line of chance, or note why there is no curve."""
        area = card[self.plane.area]
        self._why_empty = "" if area.exact is not None else show(area.reading)
        ranking = area.evidence.ranking
        self._chance.set_data(*(([], []) if self._why_empty or not ranking else ((0, 1), self.plane.chance(ranking))))

    def _lay_out(self, entries: list[Line2D], **placing: Any) -> None:
        """Set the ticks, and a legend of the entries."""
        axes, (width, height) = self.axes, self.size
        for axis, length in ((axes.xaxis, width), (axes.yaxis, height)):
            ticks = np.linspace(0, 1, 5 if length > 200 else 3).tolist()
            axis.set_ticks(ticks, [f"{numbers.percent_figure(tick)}%" for tick in ticks])
        self._note.set_text(wrapped(self._why_empty, width * axes.get_position().width, lines=5))
        self.add_legend(entries, **placing).set_visible(bool(entries) and not self._why_empty)


class _OneCurve(_CurveChart):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._card: Scorecard | None = None
        [self._curve] = self.axes.plot([], [], color=palette.accent, linewidth=1.8, drawstyle=self.plane.drawstyle)
        [self._point] = self.axes.plot([], [], "o", color=palette.ink, markeredgecolor=palette.surface, clip_on=False)
        self.live.append(self._point)

    def show(self, analysis: Analysis, focus: Focus) -> None:
        card, plane, is_cut = analysis.scorecard, self.plane, analysis.document.threshold is not None
        self._card = card
        if self.set_backdrop((card.scores, card.mirrored, card.names, card.options, is_cut)):
            self._show_chance(card)
            self._curve.set_data(*plane.line(card))
            self._curve.set_label(plane.label(card))
            self._point.set(marker="o" if is_cut else "D", markersize=9 if is_cut else 7.5)
        self._point.set_data(*plane.current(card))
        if threshold := analysis.document.threshold:
            assert card.scores is not None
            rule = (
                f"{shortened(card.scores.name, LONGEST_NAME)} {'<' if card.mirrored else '≥'} {show(threshold.value)}"
            )
            self._point.set_label(f"{tr('Threshold')}: {rule}" if self.stands_alone else tr("Threshold"))
        else:
            self._point.set_label(tr("Saved predictions"))
        point = f"{self._point.get_label()}: {_reading(card, plane.x)}, {_reading(card, plane.y)}"
        self.description = self._why_empty or f"{plane.label(card)}. {point}."

    def fit(self) -> None:
        self.place_axes(left=_LEFT, right=1.4 * SMALL, captioned=False)
        subject = self._card.subject if self._card and self.stands_alone else None
        named_curve = [self._curve] if self.stands_alone else []
        self._lay_out(
            [*named_curve, self._point, self._chance],
            title=shortened(show(subject or ""), 2 * LONGEST_NAME),
            loc="lower right" if self.plane is _ROC else "best",
        )

    def threshold_at(self, x: float, y: float) -> float | None:
        if self._card is None or self._why_empty:
            return None
        distances = np.hypot(*(self.axes.transData.transform(self.plane.points(self._card)) - (x, y)).T)
        return _curves(self._card).thresholds[int(np.nanargmin(distances))]


class _SeveralCurves(_CurveChart):
    """The models' curves overlaid. With more models than colours, only the two being compared are named."""

    inches = (6.5, 4.2)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._cards: list[Scorecard] = []
        self._named: list[Scorecard] = []
        self._lines: list[Line2D] = []

    def show(self, analysis: Analysis, focus: Focus) -> None:
        comparison = analysis.comparison
        assert comparison is not None
        self._cards = [card for card in comparison.scorecards if card.scores is not None]
        self._named = [comparison.scorecards[model] for model in coloured_models(comparison, self.palette)]
        drawn = [(card.name, card.scores, card.counts) for card in (*self._cards, *self._named)]
        self.set_backdrop((drawn, analysis.names, analysis.document.positive))
        self._show_chance(self._cards[0])
        areas = "; ".join(f"{show(card.name)}: {self.plane.label(card)}" for card in self._cards)
        self.description = self._why_empty or areas

    def fit(self) -> None:
        palette, plane = self.palette, self.plane
        while self._lines:
            self._lines.pop().remove()
        grey = blend(palette.surface, palette.muted, 0.35)
        for card in self._cards:
            if not any(card is each for each in self._named):
                self._lines += self.axes.plot(
                    *plane.line(card), drawstyle=plane.drawstyle, color=grey, linewidth=0.8, label=tr("Other models")
                )
        others, entries = self._lines[:1], []
        for index, card in enumerate(self._named):
            colour, dashes, marker = palette.series[index], DASHES[index % len(DASHES)], _MARKERS[index]
            self._lines += self.axes.plot(*plane.line(card), color=colour, linestyle=dashes, drawstyle=plane.drawstyle)
            self._lines += self.axes.plot(*plane.current(card), color=colour, marker=marker, clip_on=False, zorder=3)
            area = card[plane.area]
            label = f"{_short_name(card)}\n{value_text(area)}" + f" ({limits_text(area)})" * (area.low is not None)
            entries.append(Line2D([], [], color=colour, linestyle=dashes, marker=marker, markersize=4, label=label))
        if not self.stands_alone:  # the table of models is the legend
            self.place_axes(left=_LEFT, right=1.4 * SMALL)
            self._lay_out([])
            return
        self.place_axes(left=_LEFT, right=(LONGEST_NAME - 1) * SMALL, captioned=False)
        title = show(MEASURES[plane.area].name)
        if any(card[plane.area].low is not None for card in self._named):
            title += f" ({level_text(self._named[0].options.level)})"
        self._lay_out([*entries, *others, self._chance], title=title, loc="upper left", bbox_to_anchor=(1, 1))


class Roc(_OneCurve):
    plane = _ROC


class PrecisionRecall(_OneCurve):
    plane = _PRECISION_RECALL


class ComparedRoc(_SeveralCurves):
    plane = _ROC


class ComparedPrecisionRecall(_SeveralCurves):
    plane = _PRECISION_RECALL
