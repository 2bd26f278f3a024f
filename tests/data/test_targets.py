"""Which truth a prediction is of, which columns are models, and what is listed as unused."""

import numpy as np
import pytest

from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.roles import ROLES
from confusion_gui.core.tally import MISSING
from confusion_gui.data.formats.arrow import Coded
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.infer.rules import infer
from confusion_gui.data.load import load
from tests.data.support import classifier, counts_of, csv_of, left_out, model_names, read, refusal, unused, workbook

ACTUAL, PROBABILITY, PREDICTED = classifier(1)
OTHER, OTHER_PROBABILITY, OTHER_PREDICTED = classifier(2)
EXPECTED = counts_of(ACTUAL, PREDICTED)
SECOND = classifier(3, actual=ACTUAL)


def test_roles_are_inferred_without_a_file_and_carry_their_reasons():
    def profile(place, title, values):
        return Profile(file=0, place=place, title=title, header=title, sample=Coded(values, ["0", "1"]))

    columns = [profile(0, "smoker", OTHER), profile(1, "churn", ACTUAL), profile(2, "churn_pred", PREDICTED)]
    guesses = {guess.setting: guess for guess in infer([columns], ImportPlan(inputs=())).guesses}
    assert (guesses["actual"].value, guesses["actual"].runners_up) == ("churn", ("smoker",))
    assert str(guesses["actual"].reason) == "the predictions are named after it"


@pytest.mark.parametrize("role", ROLES)
def test_any_role_refuses_a_column_that_is_not_there(role):
    files = [csv_of({"id": range(120), "actual": ACTUAL}), csv_of({"id": range(120), "predicted": PREDICTED})]
    refused = refusal(*files, **{role: ("nothing",) if ROLES[role].several else "nothing"})
    assert (refused.settings, "“nothing”" in str(refused)) == ((role,), True)


TWO_TARGETS = {"churn": ACTUAL, "fraud_true": OTHER, "fraud_pred": OTHER_PREDICTED, "churn_pred": PREDICTED}


def test_several_targets_are_asked_about_and_only_the_chosen_ones_predictions_are_shown():
    content = csv_of(TWO_TARGETS | {"fraud_prob": OTHER_PROBABILITY})
    assert "“churn”, “fraud_true”" in str(refusal(content))
    document = read(content, actual="churn")
    assert (document.counts, model_names(document), document.scores) == (EXPECTED, ["churn_pred"], None)


def test_several_targets_in_two_files():
    truth = csv_of({"path": range(120), "Edema": OTHER, "Mass": ACTUAL})
    predictions = csv_of({"path": range(120), "bi_Edema": OTHER_PREDICTED, "bi_Mass": PREDICTED})
    assert refusal(truth, predictions).settings == ("actual",)
    assert model_names(read(truth, predictions, actual="Mass")) == ["bi_Mass"]


FOUND = {
    "a stem over a whole name": {"label_true": ACTUAL * 2 + OTHER + 2, "dir_true": ACTUAL, "dir_pred": PREDICTED},
    "a whole name over a word": {"gold_member": OTHER, "label": ACTUAL, "prediction": PREDICTED},
    "a usual name over a rare one": {"actual": ACTUAL, "estimated": OTHER, "predicted": PREDICTED},
    "a probability over a flag": {"actual": ACTUAL, "flagged": OTHER, "probability": PROBABILITY},
    "a probability over a feature": {"prob_rain": OTHER_PROBABILITY, "actual": ACTUAL, "probability": PROBABILITY},
    "ids and times": {
        "prediction_id": range(120),
        "prediction_time": OTHER_PROBABILITY,
        "y": ACTUAL,
        "prob": PROBABILITY,
    },
    "a verdict by its values": {
        "result": np.where(ACTUAL == PREDICTED, "CORRECT", "WRONG"),
        "word": ACTUAL,
        "pred": PREDICTED,
    },
    "a truth named wrong": {"p_address_wrong": PROBABILITY, "p_answered": OTHER_PROBABILITY, "y_address_wrong": ACTUAL},
    "one-hot": {"true_0": 1 - ACTUAL, "true_1": ACTUAL, "prob_0": 1 - PROBABILITY, "prob_1": PROBABILITY},
    "one-hot by class": {"ham": 1 - ACTUAL, "spam": ACTUAL, "p_ham": 1 - PROBABILITY, "p_spam": PROBABILITY},
    "one-hot on both sides": {"y_no": 1 - ACTUAL, "y_yes": ACTUAL, "pred_no": 1 - PREDICTED, "pred_yes": PREDICTED},
    "Freq among cases": {"Freq": np.arange(120) % 7 + 1, "actual": ACTUAL, "predicted": PREDICTED},
    "a verdict's word as the topic": {"is_match": ACTUAL, "predicted_match": PREDICTED},
    "a score's word as the topic": {"true_risk": ACTUAL, "predicted_risk": PREDICTED},
    "a score of matches": {"label": ACTUAL, "match_probability": PROBABILITY},
    "the correct class": {"correct": np.array(["ham", "spam"])[ACTUAL], "pred": np.array(["ham", "spam"])[PREDICTED]},
    "a pair that the truth does not name": {"label": ACTUAL, "prob_dog": PROBABILITY, "prob_cat": 1 - PROBABILITY},
    "a score of the healthy": {"label": ACTUAL, "prob_normal": 1 - PROBABILITY},
    "classes counted from 1": {"label": ACTUAL, "prob_2": PROBABILITY, "prob_1": 1 - PROBABILITY},
    "a score's spread": {"label": ACTUAL, "prob_std": OTHER_PROBABILITY / 5, "prob_mean": PROBABILITY},
    "a code that ends in P": {"RAC1P": np.arange(120) % 9 + 1, "label": ACTUAL, "prediction": PREDICTED},
    "fake is positive": {
        "actual": np.array(["fake", "real"])[1 - ACTUAL],
        "predicted": np.array(["fake", "real"])[1 - PREDICTED],
    },
}


@pytest.mark.parametrize("columns", FOUND.values(), ids=FOUND)
def test_one_model_is_found(columns):
    first = read(csv_of(columns))
    for document in (first, load(first.source.choices.guessed)):
        assert (document.counts, len(document.cases.models)) == (EXPECTED, 1)


def test_a_model_that_is_always_wrong_is_no_one_hot_pair():
    assert read(csv_of({"y_true": ACTUAL, "y_pred": 1 - ACTUAL})).counts == counts_of(ACTUAL, 1 - ACTUAL)


def test_one_of_the_one_hot_columns_can_be_the_truth():
    assert read(csv_of(FOUND["one-hot"]), actual="true_1").counts == EXPECTED


def test_columns_named_only_by_class_are_scores():
    columns = {"no_whale": (1 - PROBABILITY).round(4), "whale": PROBABILITY, "pred": PREDICTED, "target": ACTUAL}
    assert read(csv_of(columns)).scores.name == "whale"


def test_a_table_of_nothing_else_is_all_models_and_otherwise_the_doubtful_are_listed():
    columns = {"y_true": ACTUAL, "baseline": PROBABILITY, "challenger": SECOND[1]}
    assert model_names(read(csv_of(columns))) == ["baseline", "challenger"]
    document = read(csv_of(columns | {"age": np.arange(120) % 50 + 20}))
    assert (model_names(document), unused(document)) == (["baseline"], {"challenger": "model", "age": None})


def test_a_model_that_begins_far_down():
    document = read("actual,a_pred,b_pred\n" + "1,1,\n0,0,\n" * 150_000 + "1,1,0\n")
    assert (model_names(document), document.counts_of(1).fn) == (["a_pred", "b_pred"], 1)


@pytest.mark.parametrize("cells", ['"[0, 1, 1]"', "\"['a', 'b']\"", "a;b"])
def test_several_labels_in_a_cell_are_refused(cells):
    assert "multi-label" in str(refusal(f"y_true,y_pred\na,a\nb,b\na,b\n{cells},a\n"))


def test_several_labels_are_refused_though_one_never_stands_alone():
    genres = ["comedy|drama", "comedy", "drama|war", "war"]
    assert "multi-label" in str(refusal(csv_of({"actual": genres * 2, "predicted": genres[::-1] * 2})))


def test_a_label_may_hold_a_comma():
    assert (
        read(
            'actual,predicted\n"(0, 10]","(0, 10]"\n"(10, 20]","(0, 10]"\n"ill, badly","ill, badly"\n'
        ).source.rows_used
        == 3
    )


@pytest.mark.parametrize("code", ["-100", "-999", "1:?"])
def test_a_code_in_the_truth_alone_is_no_label(code):
    document = read(csv_of({"label": ACTUAL, "pred": PREDICTED}) + f"{code},1\n")
    assert (document.counts, left_out(document)) == (EXPECTED, {"no actual label": (1, (122,))})


def test_a_rare_class_is_no_code():
    assert len(read("actual,predicted\n-1,0\n0,0\n1,1\n").cases.labels) == 3


def test_no_answer_is_no_class():
    content = csv_of({"actual": ACTUAL, "predicted": np.array(["no", "yes"])[PREDICTED]}) + "1,Unsure\n0,abstain\n"
    assert read(content).counts == counts_of([*ACTUAL, 1, 0], [*PREDICTED, 0, 1])
    assert len(read("actual,predicted\nyes,yes\nno,unsure\nunsure,no\n").cases.labels) == 3


def test_cases_with_no_prediction_are_counted_by_class():
    cases = read(csv_of({"actual": ACTUAL, "prob": PROBABILITY}) + "1,\n1,\n0,\n,\n").cases
    assert cases.unpredicted == {1: 2, 0: 1}
    assert read("actual,predicted\na,a\nb,b\nb,a\nc,\n").cases.unpredicted == {MISSING: 1}


def test_a_key_of_two_columns():
    key = {"left_id": np.arange(120) // 4, "right_id": [f"b{n % 4}" for n in range(120)]}
    backwards = {name: own[::-1] for name, own in (key | {"prediction": PREDICTED}).items()}
    document = read(csv_of(key | {"label": ACTUAL}), csv_of(backwards))
    assert (document.counts, document.source.choices.guessed.id) == (EXPECTED, ("left_id", "right_id"))


def in_files(*files, **settings):
    inputs = (Input(name, csv_of({title: values}).encode()) for name, title, values in files)
    return load(ImportPlan(inputs=tuple(inputs), **settings))


@pytest.mark.parametrize(
    ("truth", "predictions"),
    [
        (("y_true.csv", "value"), ("y_pred.csv", "value")),
        (("solution.csv", "label"), ("a.csv", "label")),
        (("test.csv", "label"), ("submission_2.csv", "label")),
        (("a.csv", "actual"), ("b.csv", "predicted")),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_the_file_of_the_truth_is_found_and_stated(truth, predictions, step):
    document = in_files(*[(*truth, ACTUAL), (*predictions, PREDICTED)][::step])
    assert document.counts == EXPECTED
    assert f"“{truth[0]}” is taken as the truth" in str(document.source.assumptions[0].text)


def test_the_order_of_files_stands_where_nothing_tells_or_the_user_says_so():
    assert in_files(("b.csv", "label", ACTUAL), ("a.csv", "label", PREDICTED)).counts == EXPECTED
    assert (
        in_files(("y_pred.csv", "label", ACTUAL), ("y_true.csv", "label", PREDICTED), keep_order=True).counts
        == EXPECTED
    )


SPECIES = np.array(["cat", "dog", "fox"])
KIND = np.arange(120) * 7 % 11 % 3
SAID = np.where(ACTUAL == PREDICTED, KIND, (KIND + 1) % 3)
CHANCES = {f"prob_{name}": np.where(at == SAID, 0.6, 0.2) for at, name in enumerate(SPECIES)}
MANY_CLASSES = {
    "a flag beside the classes that are scored": {"indoor": OTHER, "species": SPECIES[KIND], **CHANCES},
    "dummies": {**{f"species_{name}": (at == KIND) * 1 for at, name in enumerate(SPECIES)}, **CHANCES},
    "scores that the truth does not name": {"label": np.array(list("HDA"))[KIND], **CHANCES},
    "a second choice": {"label": SPECIES[KIND], "top2_pred": SPECIES[(SAID + 1) % 3], "top1_pred": SPECIES[SAID]},
    "flags by class": {**{f"is_{name}": (at == KIND) * 1 for at, name in enumerate(SPECIES)}, "pred": SPECIES[SAID]},
}


@pytest.mark.parametrize("columns", MANY_CLASSES.values(), ids=MANY_CLASSES)
def test_the_truth_has_the_classes_that_are_predicted(columns):
    document = read(csv_of(columns), positive="D" if "H" in columns.get("label", ()) else "dog")
    assert (document.counts, len(document.cases.models)) == (counts_of(KIND == 1, SAID == 1), 1)


LOGIT = np.log(PROBABILITY / (1 - PROBABILITY)).round(3)
MODELS = {
    "logits of the same model": ({"y": ACTUAL, "logit": LOGIT, "prob": PROBABILITY}, ["prob"]),
    "an initial": ({"y": ACTUAL, "p": SECOND[1], "probability": PROBABILITY}, ["probability", "p"]),
    "points of risk": ({"y": ACTUAL, "risk": 20 * SECOND[1], "prob": PROBABILITY}, ["prob"]),
    "confidence": (
        {"y": ACTUAL, "pred": PREDICTED, "prob_rumor": PROBABILITY, "confidence": abs(PROBABILITY - 0.5) + 0.5},
        ["pred"],
    ),
    "features of another kind": (
        {"reference": np.array(["no", "yes"])[ACTUAL], "test": np.array(["no", "yes"])[PREDICTED]}
        | {"humidity": OTHER_PROBABILITY, "smoker": OTHER},
        ["test"],
    ),
    "an amount and its estimate": (
        {"actual_cost": np.arange(120) * 7, "estimated_cost": np.arange(120) * 6, "label": ACTUAL, "prob": PROBABILITY},
        ["prob"],
    ),
    "a learning rate": ({"y": ACTUAL, "prob": PROBABILITY, "lr": np.array([0.1, 0.01])[OTHER]}, ["prob"]),
    "a column for each seed": ({"y_true": ACTUAL, "seed_1": PREDICTED, "seed_2": SECOND[2]}, ["seed_1", "seed_2"]),
    "a person among the models": ({"y_true": ACTUAL, "alpha": PREDICTED, "human": SECOND[2]}, ["alpha", "human"]),
    "unnamed beside label": ({"label": ACTUAL, "alpha": PREDICTED, "beta": SECOND[2]}, ["alpha", "beta"]),
}


@pytest.mark.parametrize(("columns", "names"), MODELS.values(), ids=MODELS)
def test_which_columns_are_models(columns, names):
    document = read(csv_of(columns))
    assert (document.counts, model_names(document)) == (EXPECTED, names)


def test_a_feature_in_the_file_of_the_truth_is_no_model():
    truth = csv_of({"id": range(120), "prob_rain": OTHER_PROBABILITY, "actual": ACTUAL})
    assert model_names(read(truth, csv_of({"id": range(120), "predicted": PREDICTED}))) == ["predicted"]


def test_two_outcomes_that_both_follow_the_score_are_asked_about():
    later = ACTUAL | (np.arange(120) % 9 == 0)
    assert refusal(csv_of({"outcome_30d": ACTUAL, "outcome_90d": later, "prob": PROBABILITY})).settings == ("actual",)


def test_labels_joined_by_spaces_are_multi_label():
    tags = ["haze", "road", "water", "haze road", "road water", "haze road water"]
    assert "multi-label" in str(refusal(csv_of({"actual": tags * 2, "predicted": tags[::-1] * 2})))


def test_minus_one_beside_classes_counted_from_zero_is_no_label():
    document = read(csv_of({"label": KIND, "pred": SAID}) + "-1,1\n", positive="1")
    assert (document.counts, left_out(document)) == (counts_of(KIND == 1, SAID == 1), {"no actual label": (1, (122,))})


def test_no_answer_may_be_a_phrase():
    content = csv_of({"actual": ACTUAL, "predicted": PREDICTED}) + "1,I don’t know\n0,cannot tell\n"
    assert read(content).counts == counts_of([*ACTUAL, 1, 0], [*PREDICTED, 0, 1])


def test_a_key_of_two_columns_that_are_not_named_as_ids():
    key = {"ticker": [f"T{n % 6}" for n in range(120)], "week": np.arange(120) // 6}
    backwards = {name: own[::-1] for name, own in (key | {"prediction": PREDICTED}).items()}
    assert read(csv_of(key | {"label": ACTUAL}), csv_of(backwards)).counts == EXPECTED


def test_a_long_file_sorted_by_its_truth_shows_which_columns_go_with_it():
    actual, probability, predicted = classifier(4, actual=np.repeat([0, 1], 90_000))
    document = read(csv_of({"y": actual, "prob_rain": classifier(5, 180_000)[1], "alpha_prob": probability}))
    assert (document.counts, model_names(document)) == (counts_of(actual, predicted), ["alpha_prob"])


@pytest.mark.parametrize(
    "header",
    [
        "y1,y2,pred2,pred1",
        "true_0,true_1,prob_1,prob_0",
        "toxic,severe_toxic,severe_toxic_pred,toxic_pred",
        "true_2c,true_5c,pred_5c_1D,pred_2c_1D",
    ],
)
def test_another_targets_output_is_neither_shown_nor_offered(header):
    outputs = (OTHER_PROBABILITY, PROBABILITY) if "prob" in header else (OTHER_PREDICTED, PREDICTED)
    titles = header.split(",")
    document = read(csv_of(dict(zip(titles, (ACTUAL, OTHER, *outputs), strict=True))), actual=titles[0])
    assert (document.counts, model_names(document), unused(document)[titles[2]]) == (EXPECTED, titles[3:], None)


ASKED = {
    "expected and actual": ({"expected": ACTUAL, "actual": PREDICTED}, "actual"),
    "a model's output alone": ({"churn": PREDICTED, "churn_probability": PROBABILITY}, "actual"),
    "a class that is followed less": ({"survived": ACTUAL, "class": SECOND[2], "pred": PREDICTED}, "actual"),
    "years": ({"season": 2019 + ACTUAL, "probability": PROBABILITY}, "actual"),
    "a row for each class": (
        {"id": [*range(120)] * 2, "truth": [*ACTUAL] * 2, "class": [0] * 120 + [1] * 120}
        | {"prob": [*1 - PROBABILITY, *PROBABILITY]},
        "where",
    ),
}


@pytest.mark.parametrize(("columns", "setting"), ASKED.values(), ids=ASKED)
def test_a_likely_mistake_is_asked_about_and_can_be_settled(columns, setting):
    assert setting in refusal(csv_of(columns)).settings
    answer = {"where": "class=1"} if setting == "where" else {"actual": next(iter(columns))}
    answer |= {"predicted": "actual"} if "expected" in columns else {}
    assert read(csv_of(columns), **answer).source.rows_used == 120


def test_whole_numbers_named_like_a_prediction_are_its_score():
    columns = {"y": ACTUAL, "net_pred": PREDICTED, "net_score": (100 * PROBABILITY).astype(int)}
    assert read(csv_of(columns)).scores.name == "net_score"


def test_minus_one_beside_predictions_of_zero_and_one_is_no_answer():
    document = read(csv_of({"actual": ACTUAL, "predicted": PREDICTED}) + "1,-1\n0,-1\n")
    assert (document.counts, document.no_answers) == (counts_of([*ACTUAL, 1, 0], [*PREDICTED, 0, 1]), 2)


def test_a_sheet_of_measures_is_passed_over():
    summary, rows = [["metric", "value"], ["accuracy", 0.9], ["f1", 0.8]], np.c_[ACTUAL, PREDICTED].tolist()
    assert read(workbook(summary=summary, rows=[["y", "pred"], *rows])).counts == EXPECTED


def test_minus_one_for_an_outlier_is_not_read_as_negative():
    assert "outliers" in str(refusal(csv_of({"label": ACTUAL, "pred": 1 - 2 * PREDICTED})))
    assert read(csv_of({"label": ACTUAL, "pred": 2 * PREDICTED - 1})).counts == EXPECTED


def test_a_class_is_not_named_by_its_exponent():
    assert read("y,pred\n1.000e+00,1.000e+00\n0.000e+00,1.000e+00\n").cases.labels == ("0", "1")


def test_a_column_of_lists_can_be_chosen_by_its_own_name():
    lists = [f'"[{-own / 2}, {own / 2}]"' for own in LOGIT]
    assert read(csv_of({"y": ACTUAL, "logits": lists}), score="logits").counts == EXPECTED


def test_scores_of_one_class_for_one_reason_share_a_sentence():
    document = read(csv_of({"y": ACTUAL, "a_prob": PROBABILITY, "b_prob": SECOND[1]}))
    (stated,) = (str(own.text) for own in document.source.assumptions if own.id == "score_for")
    assert stated.startswith("In every model, a high score means “1”")


def test_the_truths_words_that_never_agree_with_it_are_no_prediction():
    assert "predicted" in refusal(csv_of({"ref": SPECIES[KIND], "alt": SPECIES[(KIND + 1) % 3], "at": KIND})).settings


def test_whole_numbers_that_seldom_repeat_or_agree_are_regression():
    sales = np.random.default_rng(0).integers(0, 900, (2, 1400))
    assert "regression" in str(refusal(csv_of({"actual": sales[0], "predict": sales[1]})))


def test_a_long_sorted_file_shows_the_class_of_each_score():
    kind = np.sort(np.tile(KIND, 1500))
    said = np.where(np.arange(len(kind)) % 5, kind, (kind + 1) % 3)
    scores = {f"p_{name}": np.where(at == said, 0.6, 0.2) for at, name in enumerate(SPECIES)}
    assert read(csv_of({"label": kind, **scores}), positive="1").counts == counts_of(kind == 1, said == 1)


def test_a_class_number_is_not_a_targets_number():
    zones = {zone: classifier(zone) for zone in (1, 2, 3)}
    columns = {}
    for zone, (actual, probability, predicted) in zones.items():
        columns |= {f"zone{zone}_true": actual, f"zone{zone}_pred": predicted, f"zone{zone}_prob_1": probability}
    document = read(csv_of(columns), actual="zone1_true")
    assert (document.counts, len(model_names(document))) == (counts_of(zones[1][0], zones[1][2]), 1)
    assert not any(unused(document).values())


def test_whether_a_prediction_changed_is_no_model():
    actual, _, old = classifier(1)
    new = classifier(2, actual=actual)[2]
    columns = {"label": actual, "old_pred": old, "new_pred": new}
    assert len(model_names(read(csv_of(columns | {"prediction_changed": old != new})))) == 2
    assert len(model_names(read(csv_of(columns | {"rule_pred": classifier(3, actual=actual)[2] == 1})))) == 3


def test_a_model_with_labels_of_its_own_is_listed():
    actual = np.array(["cat", "dog", "owl", "fox"] * 10)
    rambling = ["cat", "a dog", "bird", "wolf", "hound"] * 8
    document = read(csv_of({"gold": actual, "our_pred": [*actual[:-1], "cat"], "their_pred": rambling}))
    assert unused(document)["their_pred"] == "model"


def test_the_best_few_probabilities_are_not_of_the_first_few_classes():
    chance = np.random.default_rng(1)
    shares = chance.dirichlet(np.ones(6), 90).round(4)
    labels = {"label": chance.integers(0, 6, 90), "pred": shares.argmax(axis=1)}
    best = np.sort(shares)[:, ::-1]
    assert not read(csv_of(labels | {f"top_prob_{at}": best[:, at] for at in range(3)})).cases.models[0].scores
    assert read(csv_of(labels | {f"prob_{at}": shares[:, at] for at in range(6)})).cases.models[0].scores


def test_a_targets_words_may_come_in_another_order():
    actual, _, predicted = classifier(1)
    columns = {"eye": ["a", "b", "c"] * 40, "left_eye_true": actual, "eye_left_pred": predicted}
    assert read(csv_of(columns)).counts == counts_of(actual, predicted)
