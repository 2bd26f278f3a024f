"""The charts of classes and of groups."""

from itertools import product

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.charts.catalog import make_chart
from confusion_gui.charts.text_fitting import shortened_apart
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.document import Document
from confusion_gui.core.tally import Tally
from confusion_gui.export.images import chart_bytes
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT


def of_classes(pairs, labels):
    actual, predicted = zip(*pairs, strict=True)
    tally = Tally(actual=actual, predicted=(predicted,), count=list(pairs.values()))
    return Analysis(Document(cases=Cases(labels=tuple(labels), models=(Model("m"),), tally=tally)))


def of_groups(*counts):
    """Each group's TP, FN, FP and TN."""
    group, actual, predicted = zip(*product(range(len(counts)), (0, 1), (0, 1)), strict=True)
    tally = Tally(
        actual=actual, predicted=(predicted,), dimensions={"group": group}, count=[n for own in counts for n in own]
    )
    names = tuple(f"$g_{at}$" for at in range(len(counts)))
    return Analysis(
        Document(cases=Cases(labels=("y", "n"), models=(Model("m"),), tally=tally, dimensions={"group": names}))
    )


def drawn(figure_id, analysis, **focus):
    chart = make_chart(figure_id, LIGHT)
    chart.show(analysis, Focus(**focus))
    chart.fit()
    return chart.figure.axes[0]


THREE = of_classes({(0, 0): 10, (0, 1): 30, (1, 1): 90, (2, 0): 5}, "abc")


def test_counts_stand_with_actual_classes_in_rows():
    texts = {text.get_position(): text.get_text() for text in drawn("classes", THREE).texts}
    written = [[texts[column + 0.5, row + 0.5] for column in range(3)] for row in range(3)]
    assert written == [["10", "30", "0"], ["0", "90", "0"], ["5", "0", "0"]]


@pytest.mark.parametrize(
    ("shading", "darkest"), [("row", {(1, 1), (2, 0)}), ("column", set()), ("total", set()), ("count", {(1, 1)})]
)
def test_only_a_whole_share_has_the_full_hue_for_right_or_wrong(shading, darkest):
    colours = drawn("classes", THREE, shading=shading).images[0].get_array()
    full = {
        (row, column)
        for row, column in np.ndindex(3, 3)
        if np.allclose(colours[row, column], to_rgb(LIGHT.right if row == column else LIGHT.wrong))
    }
    assert full == darkest


def test_one_confusion_among_a_thousand_classes_is_still_drawn():
    pairs = {(at, at): 1 for at in range(1000) if at != 701} | {(701, 13): 1}
    colours = drawn("classes", of_classes(pairs, map(str, range(1000)))).images[0].get_array()
    [[row, column]] = np.argwhere(np.isclose(colours, to_rgb(LIGHT.wrong)).all(2)) / len(colours)
    assert (row, column) == pytest.approx((0.701, 0.013), abs=0.01)


def test_names_that_begin_alike_stay_apart_when_shortened():
    assert shortened_apart(["species 101", "species 102", "elephant seal"], 6) == ["s…101", "s…102", "eleph…"]


def test_groups_are_drawn_with_their_intervals_against_the_overall_value():
    axes = drawn("groups", of_groups((8, 2, 1, 9), (0, 0, 1, 9), (3, 7, 1, 9)), measure="recall")
    overall, dots = axes.lines
    assert overall.get_xdata()[0] == pytest.approx(11 / 20)
    assert dots.get_xydata().tolist() == [[0.8, 0], [0.3, 2]]
    limits = [segment[:, 0] for segment in axes.collections[0].get_segments()]
    np.testing.assert_allclose(limits, [proportion_confint(found, 10, method="wilson") for found in (8, 3)])
    assert "undefined" in [text.get_text() for text in axes.texts]


def test_a_ratio_of_zero_or_infinity_has_a_tick_of_its_own():
    axes = drawn("groups", of_groups((0, 5, 2, 9), (5, 5, 0, 9), (5, 5, 1, 9)), measure="lr_pos")
    ticks = dict(zip(axes.get_xticks(), (label.get_text() for label in axes.get_xticklabels()), strict=True))
    assert [ticks.get(place) for place in axes.lines[1].get_xdata()] == ["0", "∞", None]


@pytest.mark.parametrize("counts", [[(0, 0, 0, 0)], [(5, 0, 0, 5), (10**12, 0, 0, 10**12)], [(0, 0, 1, 2)] * 25])
def test_every_measure_can_be_drawn_at_the_edges(counts):
    analysis = of_groups(*counts)
    for measure in analysis.scorecard:
        low, high = drawn("groups", analysis, measure=measure).get_xlim()
        assert low < high
    assert chart_bytes("groups", analysis, Focus(measure="dor"), "svg").startswith(b"<?xml")
