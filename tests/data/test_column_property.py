"""A feature column, or another order of rows or columns, changes no model's counts without a question."""

import numpy as np
import pytest

from confusion_gui.core.refusal import Refusal
from tests.data.support import classifier, csv_of, read

TRUTHS = ["actual", "y_true", "label", "target", "y", "ground_truth", "churn", "Survived", "true_label", "outcome"]
FEATURES = """
    age sex smoker is_member gold_member gold_price class_size target_audience reference_flag known_customer
    heart_disease original_price real_estate label_printed prob_rain rain_probability credit_score risk_group
    p_value estimated_income estimated flagged forecast_rain predicted_at prediction_id prediction_time score_date
    response_time test_centre model_year weight count n Freq size total fold site region day x1 feature_3 train
    category condition tag result_code system_load error_rate output_voltage decision_maker run_length
""".split()  # noqa: SIM905


def base_table(chance):
    """The columns of a result, and the name of its truth."""
    size = int(chance.choice([40, 80, 300]))
    actual, probability, predicted = classifier(int(chance.integers(10**6)), size)
    _, other_probability, other = classifier(int(chance.integers(10**6)), actual=actual)
    words = np.array([("0", "1"), ("no", "yes"), ("ham", "spam")][chance.integers(3)])
    truth = str(chance.choice(TRUTHS))
    outputs = [
        {str(chance.choice(["predicted", "y_pred", "prediction"])): words[predicted]},
        {str(chance.choice(["probability", "y_prob", "proba"])): probability},
        {"predicted": words[predicted], "score": probability},
        {"svm_pred": words[predicted], "rf_pred": words[other]},
        {"svm_prob": probability, "rf_prob": other_probability},
        {
            "prediction": words[predicted],
            f"prob_{words[0]}": (1 - probability).round(4),
            f"prob_{words[1]}": probability,
        },
    ][chance.integers(6)]
    columns = {truth: words[actual], **outputs}
    if chance.random() < 0.25:
        seeds = np.repeat([1, 2], size)
        again = {name: np.concatenate([own, own if name == truth else own[::-1]]) for name, own in columns.items()}
        return {"id": np.tile(np.arange(size), 2), "seed": seeds, **again}, truth
    return ({"id": np.arange(size)} if chance.random() < 0.5 else {}) | columns, truth


def feature(chance, size):
    return [
        chance.integers(0, 2, size),
        chance.choice(["no", "yes"], size),
        chance.random(size).round(3),
        chance.integers(18, 90, size),
        chance.normal(50, 20, size).round(1),
        chance.choice(["north", "south", "east"], size),
        chance.integers(0, 5, size),
        chance.permutation(size),
    ][chance.integers(8)]


def result(columns):
    """The truth, the model on show, and each model's counts; None where there is a question."""
    try:
        document = read(csv_of(columns))
    except Refusal as refusal:
        assert refusal.settings, refusal
        return None
    counts = {str(model.name): document.counts_of(at) for at, model in enumerate(document.cases.models)}
    return document.source.choices.guessed.actual, str(document.cases.models[document.model].name), counts


def check(seed):
    """Whether the changed table gave a result."""
    chance = np.random.default_rng(seed)
    columns, truth = base_table(chance)
    before = result(columns)
    assert before and before[0] == truth, list(columns)
    size = len(columns[truth])
    columns[str(chance.choice(FEATURES))] = feature(chance, size)
    rows = chance.permutation(size)
    after = result({str(name): columns[name][rows] for name in chance.permutation(list(columns))})
    if after:
        assert after[0] == truth and after[1] in before[2], (seed, list(columns))
        assert before[2].items() <= after[2].items(), (seed, list(columns))
    return after is not None


@pytest.mark.parametrize("first_seed", range(0, 300, 100))
def test_a_feature_or_another_order_changes_nothing(first_seed):
    assert sum(map(check, range(first_seed, first_seed + 100))) >= 85
