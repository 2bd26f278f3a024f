from itertools import pairwise

import numpy as np
import pytest
from matplotlib.patches import StepPatch
from sklearn.metrics import average_precision_score, roc_auc_score

from confusion_gui.arrays import ScoreColumn
from confusion_gui.charts.catalog import make_chart
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.document import Document
from confusion_gui.export.images import described_chart
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT
from tests.arrays.samples import rows_of

RANDOM = np.random.default_rng(0)
ACTUAL = RANDOM.random(300) < 0.3
TIED = RANDOM.normal(ACTUAL * 1.2).round(1)


def document_of(actual, *columns, positive=1):
    rows = rows_of(actual, predicted=(None,) * len(columns))
    names = [f"_$m{index}^$" for index in range(len(columns))]
    scores = (ScoreColumn(name, 1, np.array(values, float), rows) for name, values in zip(names, columns, strict=True))
    models = tuple(Model(column.name, has_labels=False, scores=(column,)) for column in scores)
    cases = Cases(labels=("no", "yes"), models=models, tally=rows.tally_at((None,) * len(models)), scored_rows=rows)
    return Document(cases=cases, positive=positive)


def drawn(figure_id, document):
    chart = make_chart(figure_id, LIGHT)
    chart.show(Analysis(document), Focus())
    chart.fit()
    return chart.axes


@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize(("figure_id", "area"), [("roc", roc_auc_score), ("precision-recall", average_precision_score)])
def test_the_area_under_the_drawn_line_is_the_measure(figure_id, area, positive):
    axes = drawn(figure_id, document_of(ACTUAL, TIED, positive=positive))
    vertices = max((line.get_path().vertices for line in axes.lines), key=len)
    under = sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in pairwise(vertices))
    assert under == pytest.approx(area(ACTUAL, TIED) if positive else area(~ACTUAL, -TIED))


def test_chance_precision_is_the_prevalence():
    [chance] = (line for line in drawn("precision-recall", document_of(ACTUAL, TIED)).lines if line.is_dashed())
    assert list(chance.get_ydata()) == pytest.approx([ACTUAL.mean()] * 2)


@pytest.mark.parametrize("positive", [0, 1])
def test_the_bars_under_the_threshold_hold_exactly_the_cases_under_it(positive):
    document = document_of(ACTUAL, TIED, positive=positive)
    axes = drawn("scores", document.with_threshold(document.scores, 0.3))
    above = ACTUAL if positive else ~ACTUAL
    sums = [patch.get_data().values.sum() for patch in axes.findobj(StepPatch)]
    assert sums[0] > 0 > sums[2]
    assert [sums[1] / sums[0], sums[3] / sums[2]] == pytest.approx(
        [(TIED[side] < 0.3).mean() for side in (above, ~above)]
    )


@pytest.mark.parametrize(("models", "entries"), [(7, 8), (30, 4)])
def test_the_legend_names_every_model_or_else_the_two_compared(models, entries):
    texts = drawn("compare-roc", document_of(ACTUAL, *[TIED] * models)).get_legend().get_texts()
    assert len(texts) == entries
    assert texts[1].get_text().startswith(f"_$m1^$\n{roc_auc_score(ACTUAL, TIED):.3f} (")


@pytest.mark.parametrize("figure_id", ["scores", "roc", "precision-recall", "compare-roc", "compare-precision-recall"])
@pytest.mark.parametrize(
    ("actual", "scores"),
    [([1, 1], [0.2, 0.9]), ([0, 0], [3, 3]), ([0, 1], [np.nan] * 2), ([0, 1, 1], [-1.7e308, np.inf, 1.7e308])],
)
def test_odd_scores_still_give_a_described_image(figure_id, actual, scores):
    image, description = described_chart(
        figure_id, Analysis(document_of(actual, scores, scores)), Focus(), "png", dpi=30
    )
    assert image.startswith(b"\x89PNG")
    assert description
    assert "nan" not in description
