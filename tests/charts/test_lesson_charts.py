"""The F1 line, the picture of the cases and the prevalence curves, as they are saved."""

from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from confusion_gui.charts.catalog import make_chart
from confusion_gui.core.analysis import analyse
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.options import Options
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT

EDGES = [(1, 9, 2, 88), (5, 0, 0, 5), (5, 5, 5, 5), (0, 5, 5, 5), (0, 5, 0, 5), (0, 0, 0, 0), (1, 0, 10**12, 10**12)]


def drawn(figure_id, counts, prevalence=None, **focus):
    chart = make_chart(figure_id, LIGHT)
    cells = Counts(**{cell.value: count for cell, count in zip(Cell, counts, strict=True)})
    chart.show(analyse(cells, Options(prevalence=prevalence)), Focus(**focus))
    chart.fit()
    FigureCanvasAgg(chart.figure).draw()
    return chart


@pytest.mark.parametrize("counts", EDGES)
@pytest.mark.parametrize("figure_id", ["f1", "out-of-100", "prevalence"])
def test_labels_neither_meet_nor_leave_the_figure(figure_id, counts):
    figure = drawn(figure_id, counts, Fraction(1, 10)).figure
    boxes = [text.get_window_extent() for text in figure.texts if text.get_text()]
    assert boxes and not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_f1_line_has_both_means():
    lines = drawn("f1", (1, 9, 2, 88)).description.splitlines()
    assert lines == ["Precision: 33.3%", "Recall: 10.0%", "F1, the harmonic mean: 15.4%", "Plain average: 21.7%"]


def test_f1_line_says_what_is_undefined():
    lines = drawn("f1", (0, 5, 0, 5)).description.splitlines()
    assert lines == ["Precision: undefined", "Recall: 0.0%", "F1: 0.0%", "Plain average: undefined"]


def test_curves_follow_bayes_rule():
    ppv, npv = drawn("prevalence", (90, 10, 20, 80)).curves
    p = 1 / (1 + 10 ** -ppv.get_xdata())
    assert ppv.get_ydata() == pytest.approx(0.9 * p / (0.9 * p + 0.2 * (1 - p)))
    assert npv.get_ydata() == pytest.approx(0.8 * (1 - p) / (0.8 * (1 - p) + 0.1 * p))


@pytest.mark.parametrize("prevalence", [1e-300, 1e-6, 0.001, 0.5, 0.99999])
def test_the_axis_reaches_the_entered_prevalence(prevalence):
    low, high = drawn("prevalence", (90, 10, 20, 80), prevalence).curves[0].axes.get_xlim()
    assert low < np.log10(prevalence / (1 - prevalence)) < high


def test_an_undefined_curve_is_not_drawn():
    ppv, npv = drawn("prevalence", (0, 5, 0, 5)).curves
    assert np.isnan(ppv.get_ydata()).all() and np.isfinite(npv.get_ydata()).all()


def inside(chart, outline):
    """The cells whose marks all lie within one of the outline's frames."""
    frames = outline.get_xydata().reshape(-1, 6, 2)[:, :4]
    return {
        cell.name
        for cell, marks in chart.marks.items()
        for frame in frames
        if ((frame.min(0) < marks.get_xydata()) & (marks.get_xydata() < frame.max(0))).all()
    }


@pytest.mark.parametrize("counts", [(1, 9, 2, 88), (20, 10, 180, 1820)])
@pytest.mark.parametrize(
    ("focus", "solid", "dashed"),
    [
        ({"measure": "recall"}, {"TP"}, {"TP", "FN"}),
        ({"measure": "precision"}, {"TP"}, {"TP", "FP"}),
        ({"measure": "accuracy"}, {"TP", "TN"}, {"TP", "FN", "FP", "TN"}),
        ({"measure": "npv"}, {"TN"}, {"FN", "TN"}),
        ({"cell": Cell.FP}, {"FP"}, set()),
    ],
)
def test_outlines_hold_the_selected_cases(counts, focus, solid, dashed):
    chart = drawn("out-of-100", counts, **focus)
    assert (inside(chart, chart.solid), inside(chart, chart.dashed)) == (solid, dashed)
