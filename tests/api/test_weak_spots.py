import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from scipy.stats import fisher_exact

from confusion_gui import evaluate, evaluate_file
from confusion_gui.core.refusal import Refusal

ROWS = 2000


@pytest.fixture
def random():
    return np.random.default_rng(7)


@pytest.fixture
def table(random):
    return pd.DataFrame(
        {
            "country": random.choice(list("ABCDE"), ROWS),
            "channel": random.choice(["app", "shop", "web"], ROWS),
            "amount": random.uniform(0, 1000, ROWS).round(2),
        }
    )


def answers(random, is_weak, rate=0.7):
    actual = random.random(len(is_weak)) < 0.4
    return actual, actual ^ (random.random(len(is_weak)) < np.where(is_weak, rate, 0.08))


def search_of(result):
    return result.analysis.weak_spots


def test_a_pair_is_found_once_with_its_counts_and_fishers_p(random, table):
    is_weak = ((table.country == "B") & (table.channel == "app")).to_numpy()
    actual, predicted = answers(random, is_weak, 0.3)
    [spot] = evaluate(actual, predicted, features=table[["country", "channel"]]).weak_spots
    wrong = actual != predicted
    assert (spot.columns, spot.where) == (["country", "channel"], ["country=B", "channel=app"])
    assert (spot.cases, spot.errors) == (is_weak.sum(), wrong[is_weak].sum())
    assert (spot.value, spot.value_elsewhere) == pytest.approx((1 - wrong[is_weak].mean(), 1 - wrong[~is_weak].mean()))
    exact = fisher_exact(pd.crosstab(is_weak, wrong), "greater").pvalue
    assert spot.p / exact == pytest.approx(2 * 15)  # fifteen pairs share half of the error rate


def test_a_weak_value_is_not_narrowed_by_chance_nor_repeated_by_a_column_like_it(random, table):
    table["language"] = table.country.str.lower().where(random.random(ROWS) < 0.95, "z")
    spots = evaluate(*answers(random, table.country == "B"), features=table).weak_spots
    assert [spot.where for spot in spots] == [["country=B"]]


def test_separate_spots_are_listed_worst_first(random, table):
    actual = random.random(ROWS) < 0.4
    rate = np.select([table.amount >= 900, table.country == "B"], [0.9, 0.5], 0.05)
    spots = evaluate(actual, actual ^ (random.random(ROWS) < rate), features=table).weak_spots
    assert [spot.columns for spot in spots] == [["amount"], ["country"]]


def test_a_range_of_one_column_is_a_spot(random, table):
    [spot] = evaluate(*answers(random, table.amount.between(500, 750)), features=table).weak_spots
    assert spot.columns == ["amount"]
    assert [float(text.lstrip("amount<>=")) for text in spot.where] == pytest.approx([500, 750], abs=30)


def test_each_measure_has_its_own_errors(random, table):
    actual = random.random(ROWS) < 0.4
    predicted = actual ^ (random.random(ROWS) < 0.05)
    predicted[actual & (table.country == "B")] = False
    predicted[~actual & (table.channel == "web")] = True

    def first(measure):
        return evaluate(actual, predicted, features=table, weak_spots=measure).weak_spots[0]

    positives = (actual & (table.country == "B")).sum()
    assert first("recall").text == f"country is “B”: 0 of {positives} found"
    assert (first("fnr").value, first("fnr").errors) == (1, positives)
    assert first("specificity").where == ["channel=web"]
    assert first("precision").text == f"country is “B”: 0 of {(predicted & (table.country == 'B')).sum()} alarms right"


@pytest.mark.parametrize(
    ("measure", "cause"),
    [
        ("mcc", "no one count of errors"),
        ("prevalence", "does not depend on the model"),
        ("roc_auc", "about the scores"),
    ],
)
def test_a_measure_without_errors_says_why(random, table, measure, cause):
    with pytest.raises(Refusal, match=cause):
        evaluate(random.random(ROWS) < 0.4, y_score=random.random(ROWS), features=table, weak_spots=measure)


def test_the_whole_matrix_counts_every_confusion_and_one_class_only_its_own(random, table):
    actual = random.integers(0, 3, ROWS)
    predicted = np.where((table.country == "B") & (actual > 0), 3 - actual, actual)
    predicted = np.where(random.random(ROWS) < 0.1, random.integers(0, 3, ROWS), predicted)
    assert evaluate(actual, predicted, features=table).weak_spots[0].where == ["country=B"]
    assert evaluate(actual, predicted, features=table, pos_label=0).weak_spots == []


def test_the_search_follows_the_threshold(random, table):
    actual = random.random(ROWS) < 0.4
    score = np.where(actual, np.where(table.country == "B", 0.4, 0.8), 0.1) + random.normal(0, 0.04, ROWS)
    assert evaluate(actual, y_score=score, threshold=0.5, features=table).weak_spots[0].where == ["country=B"]
    assert evaluate(actual, y_score=score, threshold=0.18, features=table).weak_spots == []


def test_a_subtype_is_searched_only_within_its_class(random, table):
    actual = random.random(ROWS) < 0.4
    table["subtype"] = np.where(actual, random.choice(["ductal", "lobular"], ROWS), "clear")
    predicted = actual ^ (random.random(ROWS) < np.where(table.subtype == "lobular", 0.6, 0.05))
    assert evaluate(actual, predicted, features=table, weak_spots="recall").weak_spots[0].where == ["subtype=lobular"]
    assert evaluate(actual, predicted, features=table).weak_spots == []


def test_a_few_hard_patients_are_no_spot(random, table):
    patient = np.repeat(np.arange(40), 50)
    traits = table.iloc[patient].reset_index(drop=True)
    actual, predicted = answers(random, np.isin(patient, [3, 17]), 0.95)
    assert evaluate(actual, predicted, features=traits).weak_spots
    assert evaluate(actual, predicted, features=traits, cluster=patient).weak_spots == []


def test_a_heavy_row_is_no_spot_and_a_spot_of_no_weight_is_none(random, table):
    actual, predicted = answers(random, np.zeros(ROWS, bool))
    weights = np.where(np.arange(ROWS) == np.argmax(actual != predicted), 5000, 100)
    assert evaluate(actual, predicted, features=table, sample_weight=weights).weak_spots == []
    actual, predicted = answers(random, table.country == "B")
    weights = np.where((table.country == "B") & (actual != predicted), 0.01, 1)
    assert evaluate(actual, predicted, features=table, sample_weight=weights).weak_spots == []


@pytest.mark.parametrize("as_file", [False, True])
def test_ids_times_truth_verdicts_and_model_output_give_no_conditions(random, table, tmp_path, as_file):
    actual = random.random(ROWS) < 0.3
    score = (random.normal(0.3 + 0.3 * actual, 0.15)).clip(0.01, 0.99).round(4)
    predicted = score >= 0.5
    table["over_time"] = random.choice(["yes", "no"], ROWS)
    barred = {
        "order_id": random.integers(0, 10**6, ROWS),
        "k": np.arange(ROWS),
        "created": pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 9, ROWS), "D"),
        "state": np.where(actual, "gone", "stayed"),
        "said": np.where(predicted, "go", "stay"),
        "ok": (actual == predicted) * 7,
        "kind": np.array(list("wxyz"))[2 * actual + predicted],
        "tier": pd.cut(score, [0, 0.3, 0.6, 1], labels=list("lmh")).astype(str),
        "points": (score * 900).round(),
        "entropy": -score * np.log(score),
        "loss": -np.log(np.where(actual, score, 1 - score)),
    }
    if as_file:
        table.assign(**barred, actual=actual, score=score).to_csv(tmp_path / "rows.csv", index=False)
        result = evaluate_file(tmp_path / "rows.csv", actual="actual", score="score", predicted="", weak_spots=True)
    else:
        result = evaluate(actual, y_score=score, features=table.assign(**barred))
    assert search_of(result).columns == tuple(table)
    assert {skipped.column for skipped in search_of(result).skipped} == set(barred)
    assert result.weak_spots == []


@pytest.mark.parametrize(
    "convert", [lambda frame: frame.to_dict("list"), pa.Table.from_pandas, lambda frame: frame.astype("category")]
)
def test_any_kind_of_table_will_do_and_a_gap_is_a_value(random, table, convert):
    table["country"] = table.country.where(table.country != "B", None)
    spots = evaluate(*answers(random, table.country.isna()), features=convert(table)).weak_spots
    assert [spot.where for spot in spots] == [["country="]]


def test_of_many_columns_the_worst_are_paired(random):
    table = random.integers(0, 3, (ROWS, 60))
    result = evaluate(*answers(random, (table[:, 50] == 1) & (table[:, 59] == 1)), features=table)
    assert [spot.where for spot in result.weak_spots] == [["x50=1", "x59=1"]]
    assert search_of(result).paired_columns == 40


def test_features_that_cannot_be_the_cases_are_refused(random, table):
    actual, predicted = answers(random, np.zeros(ROWS, bool))
    with pytest.raises(Refusal, match="length of 10"):
        evaluate(actual, predicted, features=table[:10])
    with pytest.raises(Refusal, match="different indexes"):
        evaluate(pd.Series(actual), predicted, features=table.sample(frac=1, random_state=0))
    with pytest.raises(Refusal, match="needs features"):
        evaluate(actual, predicted, weak_spots="recall")
    with pytest.raises(Refusal, match="No search was made"):
        _ = evaluate(actual, predicted).weak_spots
