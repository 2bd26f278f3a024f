"""`evaluate` on the arrays that people hold, against scikit-learn."""

import json
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from sklearn import metrics

from confusion_gui import Refusal, evaluate, evaluate_file
from confusion_gui.core import Counts
from tests.api.samples import CODES, FRUIT, LOGITS, MARGIN, PRED, SHARES, SITE, P, Y
from tests.cli.command import report


class Tensor:
    """As much of PyTorch's behaviour as matters here: it cannot be an array while it tracks gradients."""

    def __init__(self, values, *, tracked=True):
        self.values, self.tracked, self.dtype = values, tracked, f"torch.{values.dtype}"

    def detach(self):
        return Tensor(self.values, tracked=False)

    def __array__(self, dtype=None, copy=None):
        if self.tracked:
            raise RuntimeError("Can't call numpy() on Tensor that requires grad.")
        return self.values


HOLDERS = {
    "list": np.ndarray.tolist,
    "generator": lambda values: iter(values.tolist()),
    "array": np.array,
    "column vector": lambda values: values[:, None],
    "objects": lambda values: values.astype(object),
    "series": pd.Series,
    "nullable": lambda values: pd.Series(values).convert_dtypes(),
    "arrow-backed": lambda values: pd.Series(values).convert_dtypes(dtype_backend="pyarrow"),
    "categorical": lambda values: pd.Categorical(values, np.unique(values)[::-1]),
    "one-column frame": pd.DataFrame,
    "polars": pl.Series,
    "arrow": pa.array,
    "chunked": lambda values: pa.chunked_array([values[:100], values[100:]]),
    "dictionary": lambda values: pa.array(values).dictionary_encode(),
}
CODINGS = {"ints": [0, 1], "signs": [-1, 1], "floats": [0.0, 1.0], "booleans": [False, True], "words": ["spam", "ham"]}


def counts_of(actual, predicted):
    tn, fp, fn, tp = metrics.confusion_matrix(actual, predicted).ravel()
    return Counts(tp=tp, fn=fn, fp=fp, tn=tn)


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("holder", HOLDERS)
def test_every_holder_and_coding_gives_scikit_learns_values(holder, coding):
    hold, labels = HOLDERS[holder], np.array(CODINGS[coding])
    result = evaluate(
        hold(labels[Y]), hold(labels[PRED]), y_score=hold(P), pos_label=(coding == "words" or None) and "ham"
    )
    assert result.counts == counts_of(Y, PRED)
    assert result["roc_auc"] == pytest.approx(metrics.roc_auc_score(Y, P))
    assert result["average_precision"] == pytest.approx(metrics.average_precision_score(Y, P))


def test_tensors_polars_categories_and_wide_codes():
    assert evaluate(Tensor(Y), y_score=Tensor(P.astype(np.float32))).counts == counts_of(Y, P >= 0.5)
    kinds = pl.Enum(["unused", "apple", "fig"]), pl.Categorical
    actual, predicted = (pl.Series(FRUIT[each]).cast(kind) for each, kind in zip((Y, PRED), kinds, strict=True))
    assert evaluate(actual, predicted, pos_label="fig").counts == counts_of(Y, PRED)
    for far in (7, 10**5, 10**15):
        assert evaluate(Y * far - 2, PRED * far - 2, pos_label=far - 2).counts == counts_of(Y, PRED)


def test_values_act_as_numbers():
    recall = evaluate([1] * 10 + [0], [1] * 9 + [0, 0])["recall"]
    assert recall >= 0.9 and not recall > 0.9 and recall == 0.9
    assert (f"{recall:.3f}", str(recall), json.dumps(recall), round(100 * recall)) == ("0.900", "0.9", "0.9", 90)
    assert (recall.low, recall.high) == pytest.approx((0.59585, 0.98212), abs=1e-5)
    assert pickle.loads(pickle.dumps(recall)).low == recall.low


@pytest.mark.parametrize("use", [float, bool, lambda v: v > 0.9, lambda v: v < 0.9, lambda v: v == 0, lambda v: 1 - v])
def test_an_undefined_value_is_no_number(use):
    precision = evaluate([1, 0], [0, 0])["precision"]
    assert (precision.value, f"{precision:.3f}") == (None, "undefined")
    with pytest.raises(Refusal, match="precision is undefined: no case was predicted"):
        use(precision)


@pytest.mark.parametrize("kind", [np.float16, np.float32])
def test_a_score_meets_a_threshold_in_its_own_precision(kind):
    for scores in (np.array([0.7, 0.1], kind), [kind(0.7), kind(0.1)], pa.array(np.array([0.7, 0.1], kind))):
        assert evaluate([1, 0], y_score=scores, threshold=0.7).counts.tp == 1
        assert evaluate([1, 0], y_score=scores, threshold=0.1).counts.fp == 1


def test_a_score_speaks_for_the_positive_class_unless_told_otherwise():
    expected = pytest.approx(metrics.roc_auc_score(Y, P))
    assert evaluate(Y, y_score=1 - P, pos_label=0)["roc_auc"] == expected
    assert evaluate(Y, y_score=np.column_stack([1 - P, P]), pos_label=0)["roc_auc"] == expected
    low = evaluate(Y, y_score=-MARGIN, score_for=0, threshold=0)
    assert (low["roc_auc"], low.counts) == (expected, counts_of(Y, MARGIN > 0))


def test_other_scores_need_a_threshold_for_the_counts_only(tmp_path):
    result = evaluate(Y, y_score={"svm": MARGIN, "other": P}, groups=SITE)
    assert result["roc_auc"] == pytest.approx(metrics.roc_auc_score(Y, MARGIN))
    assert list(result) == list(result.to_frame().index) == ["roc_auc", "average_precision"]
    for output in (repr(result), result._repr_html_(), json.dumps(result.to_dict())):
        assert "recall" not in output.lower() and '"tp"' not in output
    for ask in (lambda: result["recall"], lambda: result.counts, result.plot, lambda: result.save(tmp_path / "a.html")):
        with pytest.raises(Refusal, match=r"y_score\['svm'\] is not a probability.*threshold"):
            ask()
    cut = evaluate(Y, y_score={"svm": MARGIN, "other": P}, threshold={"svm": 1})
    assert [each.counts for each in cut.models.values()] == [counts_of(Y, MARGIN >= 1), counts_of(Y, P >= 0.5)]


def test_a_target_finds_its_threshold():
    result = evaluate(Y, y_score=MARGIN, target="recall=90%")
    assert result.counts == counts_of(Y, result.threshold <= MARGIN)
    assert result.counts.tp == np.ceil(0.9 * Y.sum())


@pytest.mark.parametrize(
    "scores",
    [
        {"y_score": SHARES},
        {"y_score": LOGITS, "score_kind": "logit"},
        {"y_score": SHARES[:, ::-1], "labels": FRUIT[::-1]},
        {"y_score": pd.DataFrame(SHARES, columns=FRUIT)[["pear", "apple", "fig"]]},
        {"y_score": pl.DataFrame(SHARES, schema=FRUIT.tolist()).select("pear", "apple", "fig")},
        {"y_score": pa.table(dict(zip(FRUIT[::-1], SHARES.T[::-1], strict=True)))},
        {"y_score": dict(zip(FRUIT[::-1], SHARES.T[::-1], strict=True))},
    ],
)
def test_many_classes_are_about_the_whole_matrix(scores):
    result, predicted = evaluate(FRUIT[CODES], **scores), SHARES.argmax(1)
    assert result["macro_f1"] == pytest.approx(metrics.f1_score(CODES, predicted, average="macro"))
    assert result["macro_roc_auc"] == pytest.approx(metrics.roc_auc_score(CODES, SHARES, multi_class="ovr"))
    pear = evaluate(FRUIT[CODES], pos_label="pear", **scores)
    assert pear.counts == result.classes["pear"].counts == counts_of(CODES == 2, predicted == 2)
    assert "against the rest" in repr(pear)
    with pytest.raises(Refusal, match="Give pos_label"):
        result["recall"]


def test_models_and_groups():
    result = evaluate(Y, {"old": 1 - PRED, "new": PRED}, groups=SITE, model="new")
    assert result.models["old"].counts == counts_of(Y, 1 - PRED)
    assert result.groups["south"].counts == counts_of(Y[SITE == "south"], PRED[SITE == "south"])
    assert result.to_frame(by="model").loc[("new", "f1"), "value"] == pytest.approx(metrics.f1_score(Y, PRED))
    assert result.to_dict()["comparison"]["outcome"] == "first"


@pytest.mark.parametrize(
    ("labels", "positive", "counts"),
    [([0, 0], None, (0, 2)), ([True], None, (1, 0)), (["a"], "a", (1, 0)), (["a"], "b", (0, 1))],
)
def test_one_class_is_still_a_matrix(labels, positive, counts):
    assert evaluate(labels, labels, pos_label=positive).counts == Counts(tp=counts[0], fn=0, fp=0, tn=counts[1])


def test_a_fresh_series_is_paired_by_position():
    actual = pd.Series([1, 0, 0], index=[40, 2, 17])
    assert evaluate(actual, pd.Series([1, 0, 0]))["accuracy"] == 1


def test_later_changes_to_the_arrays_do_not_reach_the_result():
    actual, scores = Y.astype(np.int16), P.copy()
    result = evaluate(actual, PRED, y_score=scores)
    assert (actual == Y).all() and (scores == P).all()
    actual[:], scores[:] = 0, 0
    assert pickle.loads(pickle.dumps(result))["roc_auc"] == pytest.approx(metrics.roc_auc_score(Y, P))


def test_arrays_a_file_and_the_command_agree(tmp_path):
    pd.DataFrame({"churn": Y, "old": P, "new": P**2, "site": SITE}).to_csv(path := tmp_path / "a.csv", index=False)
    flags = "--actual churn --score old --score new --group site --level 0.9 --target f1"
    common = {"level": 0.9, "target": "f1"}
    of_file = evaluate_file(path, actual="churn", score=["old", "new"], group="site", pos_label=1, **common).to_dict()
    of_arrays = evaluate(Y, y_score={"old": P, "new": P**2}, groups=SITE, **common).to_dict()
    assert of_file == report(str(path), *flags.split(), "--positive", "1")
    report(str(path), *flags.split(), "--positive", "1", "--save-analysis", str(saved := tmp_path / "a.confusion"))
    assert evaluate_file(saved).to_dict() == of_file
    for key in ("metrics", "threshold", "groups", "comparison"):
        assert of_arrays[key] == of_file[key]


OK = [0, 1, 1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"y_pred": None}, "y_pred, y_score or both"),
        ({"y_pred": [0, 1]}, "y_pred has a length of 2, but y_true has a length of 3"),
        ({"y_pred": {"a": OK, "b": [0]}}, r"y_pred\['b'\] has a length of 1"),
        ({"y_true": []}, "y_true is empty"),
        ({"y_true": pd.Series([], dtype="string")}, "y_true is empty"),
        ({"y_pred": {}}, "y_pred is empty"),
        ({"y_true": "011"}, "y_true must be a list.*not str"),
        ({"y_true": None}, "y_true must be a list"),
        ({"y_true": {0, 1}}, "y_true must be a list.*not set"),
        ({"y_true": np.eye(3)}, r"y_true must have one value for each case.*\(3, 3\)"),
        ({"y_true": [[0], [1, 1], []]}, "y_true cannot be read"),
        ({"y_true": pd.Series([[0], [1, 1], []])}, "y_true holds lists"),
        *(
            ({"y_true": gappy}, "y_true has a missing value.*1 of 3 rows.*position 1")
            for gappy in (
                [0, np.nan, 1],
                [0, None, 1],
                ["a", np.nan, "b"],
                pd.array([0, None, 1], "Int64"),
                pd.array([True, None, True], "boolean"),
                pd.Series(["a", None, "b"], dtype="string"),
                pd.Series(["a", None, "b"], dtype="category"),
                pl.Series(["a", None, "b"]),
                pl.Series([True, None, False]),
                pa.array([0, None, 1]),
                np.ma.array(OK, mask=[0, 1, 0]),
            )
        ),
        ({"y_score": [0.1, np.nan, 0.2]}, "y_score has a missing value"),
        ({"y_score": [0.1, None, 0.2]}, "y_score has a missing value"),
        ({"y_score": [0.1, np.inf, 0.2]}, "y_score has an infinite value"),
        ({"y_score": ["0.1", "0.5", "1"]}, "y_score must hold numbers"),
        ({"y_score": np.full((3, 3), 0.3)}, r"y_score has the shape \(3, 3\), but there are 2 classes"),
        ({"y_score": np.zeros((3, 2, 2))}, "y_score must have one value"),
        ({"y_score": np.full((3, 2), 0.8)}, "two columns of y_score do not add up to 1"),
        ({"y_score": np.full((3, 2), 4)}, "not probabilities.*score_kind"),
        ({"y_score": pd.DataFrame({"old": [0.1] * 3, "new": [0.9] * 3})}, "columns of y_score are 'old', 'new'"),
        ({"y_score": {"a": [0.1] * 3}}, "both y_pred and y_score as dicts"),
        ({"y_score": [5, 6, 7], "score_kind": "probability"}, "y_score.*cannot be of the kind"),
        ({"y_true": [0, 1, 2], "y_score": [0.1] * 3}, "y_score is one column.*pos_label"),
        ({"y_pred": [0.2, 0.9, 0.6]}, "y_pred holds 0.2, which is not a class.*y_score"),
        ({"y_pred": ["0", "1", "1"]}, "y_pred holds '0', '1', but y_true holds 0, 1"),
        ({"y_true": list("aba"), "y_pred": list("ABA")}, "same coding"),
        ({"y_true": [1, "1", 0]}, "y_true holds both of 1, '1'"),
        ({"y_true": [1, 2, 2], "y_pred": [1, 2, 2]}, "Give pos_label.*1, 2"),
        ({"y_true": ["no", "yes", "no"], "y_pred": ["no"] * 3}, "Give pos_label"),
        ({"pos_label": "1"}, "pos_label is '1', which is not one of 0, 1"),
        ({"labels": [1, 2]}, "y_true holds 0, which labels does not list"),
        ({"y_true": range(1001), "y_pred": range(1001)}, "y_true has 1001 different values"),
        ({"y_true": pd.Series(OK), "y_pred": pd.Series(OK, index=[2, 1, 0])}, "y_pred and y_true have different ind"),
        ({"y_true": pd.Series(OK, index=[5, 6, 7]), "groups": pd.Series(OK, index=[5, 6, 8])}, "different indexes"),
        ({"groups": ["a"]}, "groups has a length"),
        ({"cluster": [1, None, 2]}, "cluster has a missing value"),
        ({"sample_weight": [1, -1, 1]}, "sample_weight must be finite and not negative"),
        ({"sample_weight": [0, 0, 0]}, "sample_weight.*not all 0"),
        ({"threshold": 0.3}, "threshold: It needs scores"),
        ({"y_score": [0.1] * 3, "threshold": np.nan}, "threshold must be a finite number"),
        ({"y_score": [0.1] * 3, "threshold": 0.5, "target": "f1"}, "either threshold or target"),
        ({"y_score": [0.1] * 3, "target": "best"}, "target: Choose one of"),
        ({"y_true": [0, 1, 2], "prevalence": 0.1}, "prevalence: .*pos_label"),
        ({"level": 95}, "level: The confidence level"),
        ({"level": "high"}, "level must be a finite number"),
        ({"model": "new"}, "model is 'new'"),
        ({"average": "macro"}, "no argument called average"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, cause):
    with pytest.raises(Refusal, match=cause):
        evaluate(**{"y_true": OK, "y_pred": OK} | arguments)


def test_a_refused_file_names_the_keyword(tmp_path):
    (path := tmp_path / "a.csv").write_text("left,right\n" + "0,1\n1,1\n1,0\n" * 5)
    with pytest.raises(Refusal, match="actual="):
        evaluate_file(path)
    with pytest.raises(Refusal, match="path must be a file"):
        evaluate_file(pd.DataFrame())


def test_an_order_of_grades_never_decides_whose_a_column_of_scores_is():
    grades = np.array(["low", "mid", "high"])
    actual, shares = grades[np.arange(30) % 3], np.random.default_rng(0).dirichlet([1, 1, 1], 30)
    with pytest.raises(Refusal, match="in labels"):
        evaluate(actual, y_score=shares, order=grades)
    expected = metrics.roc_auc_score(actual, shares, multi_class="ovr")
    for given in (
        {"y_score": shares, "labels": sorted(grades)},
        {"y_score": pd.DataFrame(shares, None, sorted(grades))},
    ):
        result = evaluate(actual, order=grades, **given)
        assert (result["macro_roc_auc"], list(result.classes)) == (pytest.approx(expected), list(grades))


def test_one_column_titled_with_the_other_class_is_a_question():
    actual, of_ham = np.where(Y, "spam", "ham"), pd.Series(1 - P, name="ham")
    with pytest.raises(Refusal, match="score_for"):
        evaluate(actual, y_score=of_ham, pos_label="spam")
    result = evaluate(actual, y_score=of_ham, pos_label="spam", score_for="ham")
    assert result["roc_auc"] == pytest.approx(metrics.roc_auc_score(Y, P))


def test_no_answer_is_any_other_prediction_once_it_is_asked_for():
    actual, said = [1, 1, 1, 0, 0], [1, -1, 0, 0, -1]
    assert evaluate(actual, said, no_answer="exclude").counts == Counts(tp=1, fn=1, fp=0, tn=1)
    assert evaluate(actual, said, no_answer="wrong").counts == Counts(tp=1, fn=2, fp=1, tn=1)
    with pytest.raises(Refusal, match="same coding"):
        evaluate(actual, list("yynnn"), no_answer="wrong")
    with pytest.raises(Refusal, match="two classes"):
        evaluate([0, 1, 2], [0, 1, -1], no_answer="wrong")


def test_bands_from_pandas_come_in_order():
    bands = pd.cut(20 * P, [-1, 5, 10, 20])
    assert list(evaluate(Y, PRED, groups=bands).groups) == ["(-1, 5]", "(5, 10]", "(10, 20]"]


def test_a_report_shows_the_chosen_measure_for_each_group(tmp_path):
    here = np.isin(SITE, SITE[:1])
    evaluate(Y, PRED, groups=SITE, measure="npv").save(tmp_path / "report.txt")
    groups = (tmp_path / "report.txt").read_text(encoding="utf-8").partition("\nGroups\n")[2].partition("Across")[0]
    assert f"{metrics.precision_score(Y[here], PRED[here], pos_label=0):.1%}" in groups
