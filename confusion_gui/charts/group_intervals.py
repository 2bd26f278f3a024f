"""One measure in each group: a dot with its interval, against a line at the overall value."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.ticker import MaxNLocator

from confusion_gui.charts.chart import SMALL, Chart
from confusion_gui.charts.text_fitting import LETTER, shortened, shortened_apart
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.measures.measure import Measure
from confusion_gui.core.scorecard import BinaryScorecard, Scorecard
from confusion_gui.present import groups, numbers
from confusion_gui.present.estimates import interval_text, level_text, value_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette, blend
from confusion_gui.present.translation import show, tr

_NAMED_RANKS = 6


class _Scale:
    """Round ticks about the figures. A ratio is drawn on a log scale, where 0 and infinity stand at the ends."""

    def __init__(self, measure: Measure, figures: Sequence[float]) -> None:
        self._measure, self.is_log = measure, measure.range[1] == math.inf and not measure.needs_probabilities
        if self.is_log:
            logs = [math.log10(each) for each in (1, *figures) if 0 < each < math.inf]
            least, most = math.floor(min(logs) - 0.05), math.ceil(max(logs) + 0.05)
            ticks = np.asarray(MaxNLocator(5, integer=True).tick_values(least, most))
        else:
            low, high = (min(figures), max(figures)) if figures else (max(measure.range[0], -1), 1)
            reach = 0.005 if measure.interval else 0.05  # with no interval, a close view would make much of chance
            reach *= max(abs(low), abs(high), 1)
            low, high = max(low - reach, measure.range[0]), min(high + reach, measure.range[1])
            ticks = np.asarray(MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(low, high)).round(9).clip(*measure.range)
        self.ticks: list[float] = np.unique(ticks + 0.0).tolist()
        margin = (0.14 if self.is_log else 0.04) * (self.ticks[-1] - self.ticks[0])
        self.ends = (self.ticks[0] - margin, self.ticks[-1] + margin)
        self._extremes = {self.place(each): each for each in (0, math.inf) if self.is_log and each in figures}
        self.ticks += self._extremes

    def place(self, figure: float) -> float:
        if not self.is_log:
            return figure
        return min(math.log10(figure), self.ends[1]) if figure else self.ends[0]

    def label(self, tick: float) -> str:
        if self._measure.is_share:
            return f"{numbers.percent_figure(tick)}%"
        return numbers.in_full(self._extremes.get(tick, 10.0**tick) if self.is_log else tick)


def _figures(estimate: Estimate) -> list[float]:
    return [each for each in (estimate.value, estimate.low, estimate.high) if each is not None]


class GroupIntervals(Chart):
    inches = (6.0, 4.4)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._axes = self.figure.add_axes((0, 0, 1, 1))
        self._cards: Sequence[Scorecard] = ()
        self._overall: Estimate | None = None

    def show(self, analysis: Analysis, focus: Focus) -> None:
        if not self.set_backdrop((analysis, focus.measure)):
            return
        self._cards, self._overall = groups.in_order(analysis.groups, focus.measure), analysis[focus.measure]
        lines = [f"{show(self._overall.measure.name)}. {self._overall_text(self._overall)}"]
        lines += filter(None, [groups.ranking_note(self._cards)])
        for card in self._cards[: groups.MOST_NAMED]:
            interval = interval_text(card[focus.measure]) if focus.measure in card else ""
            lines.append(f"{show(card.name)}: {self._value_text(card)} {interval}".strip())
        self.description = "\n".join(lines)

    def _overall_text(self, overall: Estimate) -> str:
        return tr("All groups together: {value}", value=value_text(overall))

    def _value_text(self, card: Scorecard) -> str:
        estimate = card.get(self._overall.measure.id) if self._overall else None
        return value_text(estimate) if estimate else tr("undefined")

    def fit(self) -> None:
        if (overall := self._overall) is None:
            return
        measure_id = overall.measure.id
        is_ranked = len(self._cards) > groups.MOST_NAMED
        defined = {
            row: card[measure_id]
            for row, card in enumerate(self._cards)
            if groups.value_in(card, measure_id) is not None
        }
        cards = self._cards[: len(defined)] if is_ranked else self._cards
        scale = _Scale(overall.measure, [each for own in (overall, *defined.values()) for each in _figures(own)])
        self._axes.clear()
        self._frame(scale, len(cards), overall)
        self._plot(scale, defined, size=2.5 if is_ranked else 6.5)
        named = np.linspace(0, len(cards) - 1, min(len(cards), _NAMED_RANKS) if is_ranked else len(cards))
        self._name({round(row): cards[round(row)] for row in named.tolist()})

    def _frame(self, scale: _Scale, rows: int, overall: Estimate) -> None:
        axes, palette = self._axes, self.palette
        pad = max(0.5, 0.04 * rows)
        axes.set(xlim=scale.ends, ylim=(max(rows - 1, 0) + pad, -pad), yticks=[], facecolor="none")
        axes.spines[:].set_visible(False)
        axes.set_xticks(scale.ticks, list(map(scale.label, scale.ticks)))
        axes.tick_params(length=0, labelsize=SMALL, labelcolor=palette.muted)
        axes.grid(axis="x", color=blend(palette.surface, palette.border, 0.6), linewidth=0.7)
        axes.set_axisbelow(True)
        title = show(overall.measure.name)
        if overall.measure.interval is not None:
            title += f" ({level_text(overall.evidence.options.level)})"
        if overall.phrase.subject:
            title += f" · {shortened(show(overall.phrase.subject), 40)}"
        elif self._cards and isinstance(self._cards[0], BinaryScorecard):
            title += f" · {tr('Positive class')}: “{shortened(show(self._cards[0].names.positive), 16)}”"
        if note := groups.ranking_note(self._cards):
            title += f"\n{note} {groups.undefined_count(self._cards, overall.measure.id)}"
        axes.set_xlabel(title, color=palette.muted, size=SMALL, labelpad=2)
        at = 0.5
        if overall.value is not None:
            place = scale.place(overall.value)
            axes.axvline(place, color=palette.ink, linewidth=1, dashes=(3, 2), zorder=4, clip_on=False)
            at = (place - scale.ends[0]) / (scale.ends[1] - scale.ends[0])
        side = "left" if at < 0.25 else "right" if at > 0.75 else "center"
        text = self._overall_text(overall)
        axes.text(at, 1.01, text, transform=axes.transAxes, ha=side, va="bottom", size=SMALL, color=palette.ink)

    def _plot(self, scale: _Scale, defined: dict[int, Estimate], *, size: float) -> None:
        axes, palette = self._axes, self.palette
        spans = [
            (row, scale.place(own.low), scale.place(own.high))
            for row, own in defined.items()
            if own.low is not None and own.high is not None
        ]
        if spans:
            rows, lows, highs = zip(*spans, strict=True)
            axes.hlines(rows, lows, highs, color=blend(palette.surface, palette.accent, 0.5), linewidth=size / 3)
        places = [scale.place(own.value or 0) for own in defined.values()]
        axes.plot(places, list(defined), "o", color=palette.accent, markersize=size, clip_on=False)

    def _name(self, cards: dict[int, Scorecard]) -> None:
        """Write names on the left and values on the right, with the axes between them."""
        axes, palette = self._axes, self.palette
        width, height = self.size
        short = shortened_apart([show(card.name) for card in cards.values()], max(int(0.45 * width / LETTER), 4))
        names = dict(zip(cards, short, strict=True))
        values = {row: self._value_text(card) for row, card in cards.items()}
        left, right = (LETTER * (max(map(len, texts.values()), default=0) + 3) for texts in (names, values))
        bottom, top = (3.5 + 1.4 * axes.get_xlabel().count("\n")) * SMALL, 1.9 * SMALL
        inside = max(width - left - right, 1)
        axes.set_position((left / width, bottom / height, inside / width, max(height - bottom - top, 1) / height))
        style = {"transform": axes.get_yaxis_transform(), "ha": "right", "va": "center", "size": SMALL}
        for row in cards:
            axes.text(-LETTER / inside, row, names[row], style, color=palette.ink)
            axes.text(1 + (right - LETTER) / inside, row, values[row], style, color=palette.ink)
