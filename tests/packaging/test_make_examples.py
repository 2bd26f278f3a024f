from importlib.resources import files

import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.special import logit
from sklearn.metrics import roc_auc_score

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.data.load import load

BUNDLED = files("confusion_gui.resources") / "examples"


def test_the_bundled_files_are_what_the_script_writes(script, tmp_path):
    script("make_examples").write(tmp_path)
    written = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert written == {path.name: path.read_text() for path in BUNDLED.iterdir()}


@pytest.mark.parametrize(
    ("example_id", "classes", "models", "positive"),
    [("threshold", 2, 1, "ill"), ("classes", 5, 1, None), ("compare", 2, 2, "ill")],
)
def test_each_opens_without_a_question(example_id, classes, models, positive):
    document = load(EXAMPLES[example_id].opened())
    assert (len(document.cases.labels), len(document.cases.models)) == (classes, models)
    assert document.source.rows_left_out == 0
    assert document.setup.positive == positive


def test_the_better_model_fails_at_one_site():
    sites = pd.read_csv(BUNDLED / "synthetic-two-models.csv").groupby("site")
    worst, *others = sorted(roc_auc_score(rows.actual == "ill", rows.forest_score) for _, rows in sites)
    assert worst < 0.65 < 0.95 < min(others)


def test_the_payments_model_is_overconfident_and_misses_large_frauds():
    rows = pd.read_csv(BUNDLED / "synthetic-payments.csv")
    is_fraud, log_odds = rows.actual == "fraud", logit(rows.score)
    assert sm.Logit(is_fraud, sm.add_constant(log_odds)).fit(disp=False).conf_int().loc["score", 1] < 0.7
    recall = (rows.score >= 0.5)[is_fraud].groupby(rows.amount > 400).mean()
    assert recall[True] < 0.15 < 0.75 < recall[False]
