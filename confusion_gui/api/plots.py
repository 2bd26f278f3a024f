"""Charts on the caller's axes. Curves and matrices are ordinary artists in the caller's style; the rest are images."""

import confusion_gui.charts  # noqa: F401  # it has to import matplotlib first

# isort: split
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.image import imread

from confusion_gui.api.shading import MOST_CLASSES, predicted_title, shaded_matrix
from confusion_gui.charts.curves import PLANES, Plane
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import msg
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.export.images import described_chart
from confusion_gui.present.focus import Focus
from confusion_gui.present.probability_lines import Line, axis_subject, benefit_lines, benefit_range, calibration_line
from confusion_gui.present.translation import show, tr

_Named = list[tuple[str, Probabilities]]
_LEAST_INCHES = 4.5  # narrower axes get the chart shrunk, not squeezed


def plot(
    kind: str,
    analysis: Analysis,
    focus: Focus,
    axes: Axes | None,
    label: str | None,
    style: Mapping[str, Any],
    *,
    with_counts: bool,
) -> Axes:
    curve = kind.removeprefix("compare-")
    plane, of_probabilities = PLANES.get(curve), _OF_PROBABILITIES.get(curve)
    if not (plane or of_probabilities) and (style or label):
        raise Refusal(msg("{name} applies only to a curve.", name=next(iter(style), "label")))
    if axes is None:
        from matplotlib import pyplot  # noqa: TID251  # the caller's own figure, which `pyplot.show` should find

        axes = pyplot.subplots(layout="constrained")[1]
    if not isinstance(axes, Axes):
        raise Refusal(msg("ax must be one matplotlib Axes, not {kind}.", kind=type(axes).__name__))
    if plane:
        for name, card in _scored(kind, analysis, label):
            _curve(axes, plane, card, name, style, with_point=with_counts)
    elif of_probabilities:
        named = [(name, column) for name, card in _scored(kind, analysis, label) if (column := card.probabilities)]
        of_probabilities(axes, named, axis_subject(analysis.scorecard), style)
    elif kind == "heatmap" or (kind == "classes" and len(analysis.document.cases.labels) <= MOST_CLASSES):
        _matrix(axes, analysis, all_classes=kind == "classes")
    else:
        width, height = (pixels / axes.figure.dpi for pixels in axes.bbox.size)
        scale = max(_LEAST_INCHES / width, 1)
        image, _ = described_chart(kind, analysis, focus, "png", inches=(scale * width, scale * height))
        axes.imshow(imread(BytesIO(image)))
        axes.set_axis_off()
    return axes


def _scored(kind: str, analysis: Analysis, label: str | None) -> list[tuple[str, Scorecard]]:
    """The models whose curves the chart has, each with its name in the legend."""
    comparison = analysis.comparison
    cards = comparison.scorecards if comparison and kind.startswith("compare-") else [analysis.scorecard]
    names = (", ".join(filter(None, (label, show(card.name) if comparison else None))) for card in cards)
    return [(name, card) for name, card in zip(names, cards, strict=True) if card.scores]


def _calibration(axes: Axes, named: _Named, positive: str, style: Mapping[str, Any]) -> None:
    for name, probabilities in named:
        axes.plot(*calibration_line(probabilities), **{"marker": ".", **style}, label=_literal(name or tr("Model")))
    _add_once(axes, Line([0, 1], [0, 1]), tr("Ideal"), dashes=(2, 3))
    axes.set(xlabel=_literal(tr("Probability given: {name}", name=positive)), ylabel=tr("Share observed"))
    axes.legend(loc="upper left")


def _net_benefit(axes: Axes, named: _Named, positive: str, style: Mapping[str, Any]) -> None:
    for name, probabilities in named:
        axes.plot(*benefit_lines(probabilities)[0], **style, label=_literal(name or tr("Model")))
    _add_once(axes, benefit_lines(named[0][1])[1], tr("Treat all"), dashes=(4, 2))
    _add_once(axes, Line([0, 1], [0, 0]), tr("Treat none"))
    axes.set(xlabel=_literal(tr("Threshold probability: {name}", name=positive)), ylabel=tr("Net benefit"))
    axes.set_ylim(benefit_range(named[0][1]))
    axes.legend(loc="upper right")


_OF_PROBABILITIES = {"calibration": _calibration, "net-benefit": _net_benefit}


def _add_once(axes: Axes, line: Line, label: str, **style: Any) -> None:
    """Draw a line of reference, unless an earlier call has drawn the same one."""
    if not any(each.get_label() == label and np.array_equal(each.get_ydata(), line.y) for each in axes.lines):
        axes.plot(*line, color="0.5", linewidth=0.8, zorder=1, label=label, **style)


def _curve(axes: Axes, plane: Plane, card: Scorecard, name: str, style: Mapping[str, Any], *, with_point: bool) -> None:
    area = card[plane.area]
    if area.exact is None or area.evidence.ranking is None:
        raise Refusal(area.reading)
    label = ": ".join(filter(None, (name, show(card.subject or ""), plane.label(card))))
    [line] = axes.plot(*plane.line(card), **{"drawstyle": plane.drawstyle, **style})
    line.set_label(_literal(label))
    axes.plot((0, 1), plane.chance(area.evidence.ranking), color="0.6", linewidth=0.8, dashes=(2, 3), zorder=1)
    if with_point:
        axes.scatter(*plane.current(card), color=line.get_color(), zorder=3, clip_on=False)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.set(xlabel=show(card.measures[plane.x].name), ylabel=show(card.measures[plane.y].name))
    axes.legend(loc="lower right" if plane.area == "roc_auc" else "lower left", fontsize="small")


def _matrix(axes: Axes, analysis: Analysis, *, all_classes: bool) -> None:
    names, tiles = shaded_matrix(analysis, all_classes=all_classes)
    axes.imshow([[to_rgb(tile.colour) for tile in row] for row in tiles], interpolation="nearest")
    for actual, row in enumerate(tiles):
        for predicted, tile in enumerate(row):
            size = "large" if len(names) <= 4 else "small" if len(names) <= 10 else "x-small"
            axes.text(predicted, actual, tile.cases, color=tile.ink, size=size, ha="center", va="center")
    is_crowded = len(names) * max(map(len, names)) > 30
    slant: dict[str, Any] = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if is_crowded else {}
    axes.set_xticks(range(len(names)), list(map(_literal, names)), **slant)
    axes.set_yticks(range(len(names)), list(map(_literal, names)))
    axes.set(xlabel=predicted_title(analysis), ylabel=tr("Actual"))
    axes.grid(False)


def _literal(text: str) -> str:
    """The text, kept from being read as mathematics, or hidden from a legend by a leading underscore."""
    return (" " * text.startswith("_") + text).replace("$", r"\$")
