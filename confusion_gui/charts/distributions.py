"""The scores of the two classes, back to back, coloured by what the threshold makes of each case."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.patches import StepPatch
from numpy.typing import NDArray

from confusion_gui.charts.chart import SMALL
from confusion_gui.charts.score_chart import ScoreChart
from confusion_gui.charts.text_fitting import LETTER, shortened, width_of, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell
from confusion_gui.core.scores import Scores
from confusion_gui.present import numbers
from confusion_gui.present.focus import Focus
from confusion_gui.present.matrix import actual_heading
from confusion_gui.present.palette import Palette, blend
from confusion_gui.present.provenance import threshold_text
from confusion_gui.present.score_bins import bins_of
from confusion_gui.present.threshold_stops import ThresholdStops
from confusion_gui.present.translation import show, tr

_HEADROOM = 1.2
# In reading order: the positives under and over the threshold, then the negatives.
_CORNERS = (Cell.FN, Cell.TP, Cell.TN, Cell.FP)
_MIRRORED_CORNERS = (Cell.TP, Cell.FN, Cell.FP, Cell.TN)
_TICK_STRIDES = (1, 2, 4, 5, 10, 20, 25, 50)


class _ClassBars:
    """One class's bars, on a scale of their own. The part under the threshold is drawn over the whole."""

    def __init__(self, direction: int) -> None:
        self.direction = direction
        self.whole, self.under = (StepPatch([0], [0, 1], linewidth=0, antialiased=False) for _ in range(2))
        self._bins = np.zeros(1)

    def show_bins(self, bins: Sequence[int]) -> None:
        self._bins = np.array(bins, dtype=np.float64)
        self._draw(self.whole, self._bins)

    def show_under(self, cases: int) -> None:
        self._draw(self.under, (cases - self._bins.cumsum() + self._bins).clip(0, self._bins))

    def _draw(self, patch: StepPatch, cases: NDArray[np.float64]) -> None:
        patch.set_data(self.direction * cases / max(self._bins.max(), 1), np.arange(len(cases) + 1))

    @property
    def tallest(self) -> float:
        """The tallest bar's share of the class."""
        return float(self._bins.max() / max(self._bins.sum(), 1)) or 1


class Distributions(ScoreChart):
    """The two histograms. The x axis counts bins, so that no range of scores can overflow it."""

    inches = (6.0, 3.8)
    tallest = math.inf

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        axes = self.axes
        self._sides = (_ClassBars(1), _ClassBars(-1))
        for side in self._sides:
            axes.add_artist(side.whole)
            axes.add_artist(side.under)
        baseline = axes.axhline(0, color=palette.surface, linewidth=1.2)
        self._line = axes.axvline(0, color=palette.ink, linewidth=1.6, marker="o", markersize=5, clip_on=False)
        self._grip = axes.plot([], [], "o", color=palette.ink, markeredgecolor=palette.surface, markersize=12)[0]
        self._arrows = axes.text(0, 0, "‹›", ha="center", va="center", color=palette.surface, weight="bold")
        upright = {"ha": "right", "va": "center", "rotation": 90, "size": SMALL, "color": palette.muted}
        self._names = [axes.text(-0.015, y, "", upright, transform=axes.transAxes) for y in (0.75, 0.25)]
        self._corners = [
            axes.text(x, y, "", ha=ha, va=va, size=SMALL, weight="bold", color=palette.muted, transform=axes.transAxes)
            for y, va in ((0.99, "top"), (0.01, "bottom"))
            for x, ha in ((0.02, "left"), (0.98, "right"))
        ]
        axes.spines["bottom"].set(visible=True, color=palette.border)
        axes.tick_params(axis="x", length=2, pad=1.5, color=palette.border)
        axes.yaxis.tick_right()
        axes.yaxis.set_label_position("right")
        self._headings = [("", "")] * 2  # in full, and the class's name alone
        self._edges: Sequence[float] = (0.0, 1.0)
        self._cutoffs: ThresholdStops | None = None
        self._is_even = True
        self.live += [*(side.under for side in self._sides), baseline, self._line, self._grip, self._arrows]

    def show(self, analysis: Analysis, focus: Focus) -> None:
        document, mirrored = analysis.document, analysis.scorecard.mirrored
        scores, threshold, counts = document.scores, document.threshold, analysis.counts
        assert scores is not None
        cells = _MIRRORED_CORNERS if mirrored else _CORNERS
        if self.set_backdrop((scores, mirrored, analysis.names, threshold is None)):
            self.axes.set_ylabel(
                tr("Share of the class, unweighted") if counts.is_weighted else tr("Share of the class")
            )
            self._show_scores(scores, mirrored=mirrored)
            self._show_outcomes(cells, is_cut=threshold is not None)
            self._headings = [(actual_heading(name), show(name)) for name in analysis.names]
        for side, cell in zip(self._sides, cells[::2], strict=True):
            side.show_under(counts[cell] if threshold else 0)
        place = float(np.interp((threshold or scores.start).value, self._edges, range(len(self._edges))))
        self._line.set(xdata=[place] * 2, visible=bool(threshold) or not self.stands_alone)
        self._line.set_linestyle("-" if threshold else ":")
        self._grip.set(data=([place], [0]), visible=not self.stands_alone, clip_on=False)
        self._arrows.set(position=(place, 0), visible=not self.stands_alone)
        self.state_rule(document)
        summary = tr(
            "How “{score}” is spread, for “{positive}” above and “{negative}” below.",
            score=scores.name,
            positive=analysis.names.positive,
            negative=analysis.names.negative,
        )
        self.description = f"{summary} {threshold_text(document)}".strip()

    def _show_scores(self, scores: Scores, *, mirrored: bool) -> None:
        histogram, axes = bins_of(scores), self.axes
        self._edges, self._cutoffs = histogram.edges, ThresholdStops(scores, mirrored=mirrored)
        self._is_even = histogram.scale == "even"
        bins = (histogram.others, histogram.own) if mirrored else (histogram.own, histogram.others)
        for side, cases in zip(self._sides, bins, strict=True):
            side.show_bins(cases)
        shares = [float(f"{0.75 * side.tallest:.1g}") for side in self._sides]
        heights = [side.direction * share / side.tallest for side, share in zip(self._sides, shares, strict=True)]
        axes.set_yticks([*heights, 0], [*(f"{numbers.percent_figure(share)}%" for share in shares), numbers.count(0)])
        axes.set_xlim(0, len(histogram.own))
        under, over = scores.counts_at(self._edges[0]), scores.counts_at(math.nextafter(self._edges[-1], math.inf))
        remarks = {"even": "", "log": tr("on a log scale"), "log odds": tr("on a scale of log odds")}
        outliers = tr("outliers are in the end bars") if under.predicted_negatives or over.predicted_positives else ""
        remark, name = remarks[histogram.scale] or outliers, shortened(scores.name, 24)
        axes.set_xlabel(f"{name} ({remark})" if remark else name)

    def _show_outcomes(self, cells: tuple[Cell, ...], *, is_cut: bool) -> None:
        palette = self.palette
        patches = (patch for side in self._sides for patch in (side.under, side.whole))
        for patch, cell, corner in zip(patches, cells, self._corners, strict=True):
            colour = palette.right if cell.is_right else palette.wrong
            grey = blend(palette.surface, palette.muted, 0.9 if cell.actually_positive else 0.45)
            patch.set_facecolor(blend(palette.surface, colour, 0.85) if is_cut else grey)
            corner.set_text(cell.name if is_cut else "")

    def fit(self) -> None:
        width, height = self.size
        left, right = 2 * SMALL, 4.6 * SMALL
        self.place_axes(left=left, right=right)
        half = self.axes.get_position().height * height / 2
        reach = max(_HEADROOM, half / max(half - 1.6 * SMALL, half / 2))  # the cells' names stay clear of the bars
        self.axes.set_ylim(-reach, reach)
        is_roomy = all(width_of(heading, SMALL) <= half for heading, _ in self._headings)
        for text, (heading, name) in zip(self._names, self._headings, strict=True):
            text.set_text(wrapped(heading if is_roomy else name, half, lines=1, size=SMALL))
        labels = [numbers.in_full(edge) for edge in self._edges]
        characters = (width - left - right) / LETTER
        ticks = _roundest(labels, characters=characters) if self._is_even else _decades(self._edges, labels, characters)
        self.axes.set_xticks(list(ticks), [labels[tick] for tick in ticks])

    def threshold_at(self, x: float, y: float) -> float | None:
        if self._cutoffs is None:
            return None
        place, _ = self.axes.transData.inverted().transform((x, y))
        if not 0 < place < len(self._edges) - 1:
            return self._cutoffs.stops[0 if place <= 0 else -1]
        return self._cutoffs.nearest(float(np.interp(place, range(len(self._edges)), self._edges)))


def _roundest(labels: list[str], *, characters: float) -> range:
    """Evenly spaced labels that fit: three if possible, then the shortest, then the most."""

    def demerit(ticks: range) -> tuple[bool, int, int, int]:
        longest = max(len(labels[tick]) for tick in ticks)
        is_crowded = longest + 2 > characters * ticks.step / (len(labels) - 1)
        return is_crowded, -min(len(ticks), 3), longest, -len(ticks)

    strides = (stride for stride in _TICK_STRIDES if stride <= len(labels))
    return min((range(first, len(labels), stride) for stride in strides for first in range(stride)), key=demerit)


def _decades(edges: Sequence[float], labels: list[str], characters: float) -> list[int]:
    """On a stretched axis, the places of one half and of the powers of ten, or as many of them as fit."""
    ticks: list[int] = []
    wanted = (
        at for at, edge in enumerate(edges) if edge == 0.5 or f"{edge:e}"[:3] == "1.0" or f"{1 - edge:e}"[:3] == "1.0"
    )
    for at in sorted(wanted, key=lambda at: (edges[at] != 0.5, len(labels[at]))):
        gaps = (abs(at - tick) * characters / len(edges) - len(labels[at] + labels[tick]) / 2 for tick in ticks)
        if min(gaps, default=1) >= 1 and 0 < at < len(edges) - (edges[-1] == 1):
            ticks.append(at)
    return sorted(ticks)
