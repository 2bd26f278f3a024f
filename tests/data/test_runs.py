"""Models in long form are told by their repeats; so are several rows of one patient. Weights go by their name."""

import numpy as np
import pytest

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell
from confusion_gui.data.rows import rows_behind
from tests.data.support import classifier, counts_of, csv_of, model_names, read, refusal, unused

SIZE = 60
ACTUAL = classifier(1, SIZE)[0]
RUNS = [classifier(seed, actual=ACTUAL) for seed in (2, 3, 4)]
EXPECTED = [counts_of(ACTUAL, predicted) for _, _, predicted in RUNS]
IDS = np.arange(SIZE)


def long_form(name="variant", values="bca", output=2, **keys):
    return {
        **{key: np.tile(own, 3) for key, own in keys.items()},
        name: np.repeat(list(values), SIZE),
        "actual": np.tile(ACTUAL, 3),
        ("probability" if output == 1 else "predicted"): np.concatenate([run[output] for run in RUNS]),
    }


def shuffled(columns):
    order = np.random.default_rng(5).permutation(len(columns["actual"]))
    return {name: own[order] for name, own in columns.items()}


def by_model(document):
    return {name: document.counts_of(at) for at, name in enumerate(model_names(document))}


@pytest.mark.parametrize("output", [1, 2])
@pytest.mark.parametrize(
    "keys", [{"id": IDS}, {"text": [f"sentence {n}" for n in IDS]}, {"text": [f"sentence {min(n, 57)}" for n in IDS]}]
)
def test_each_value_is_a_model_in_file_order_and_cases_are_paired(keys, output):
    columns = long_form(output=output, **keys)
    assert model_names(read(csv_of(columns))) == ["b", "c", "a"]
    content = csv_of(shuffled(columns))
    document = read(content)
    assert by_model(document) == dict(zip("bca", EXPECTED, strict=True))
    assert document.cases.paired
    for at, name in enumerate(model_names(document)):
        page = rows_behind(document.with_model(at), Cell.FP)
        assert len(page.rows) == by_model(document)[name].fp
        assert {row[1:3] for row in page.rows} == {(name, "0")}


def test_the_pairing_is_by_case():
    document = read(csv_of(shuffled(long_form(id=IDS))))
    document = document.with_model(model_names(document).index("b")).with_rival(model_names(document).index("c"))
    first, second = (run[2] == ACTUAL for run in RUNS[:2])
    assert Analysis(document).comparison.disagreement[:2] == ((first & ~second).sum(), (second & ~first).sum())


def test_a_run_may_lack_a_few_cases():
    document = read(csv_of({name: own[:-2] for name, own in long_form(id=IDS).items()}))
    assert by_model(document)["a"] == counts_of(ACTUAL[:-2], RUNS[2][2][:-2])


@pytest.mark.parametrize("columns", [long_form(), shuffled(long_form("Modelo")), long_form(output=1)])
def test_with_nothing_to_match_cases_by_the_models_are_unpaired(columns):
    document = read(csv_of(columns))
    assert (by_model(document), document.cases.paired) == (dict(zip("bca", EXPECTED, strict=True)), False)


def test_runs_of_two_columns():
    once = long_form("model", id=IDS)
    document = read(
        csv_of({"seed": np.repeat([7, 8], 3 * SIZE), **{name: np.tile(own, 2) for name, own in once.items()}})
    )
    assert list(by_model(document).items())[4] == ("seed 8 · c", EXPECTED[1])


def test_a_table_of_counts_for_each_model():
    document = read("net,actual,predicted,n\nA,0,0,45\nA,0,1,5\nA,1,1,50\nB,0,0,25\nB,0,1,25\nB,1,0,10\nB,1,1,40\n")
    assert [tuple(counts.as_dict().values()) for counts in by_model(document).values()] == [
        (50, 0, 5, 45),
        (40, 10, 25, 25),
    ]


def test_runs_that_begin_far_down():
    cases = "".join(f"{n},{n % 3 // 2},{{}},{{}}\n" for n in range(120_000))
    content = "id,actual,predicted,net\n" + cases.replace("{},{}", "1,old") + cases.replace("{},{}", "0,new")
    assert [(own.tp, own.tn) for own in by_model(read(content)).values()] == [(40_000, 0), (0, 80_000)]


NOT_RUNS = {
    "slices of a patient": long_form("slice", range(3), patient_id=IDS),
    "tickers by dates": long_form("ticker", date=IDS) | {"actual": classifier(9, 3 * SIZE)[0]},
    "stratified folds": long_form("fold") | {"actual": np.tile(np.sort(ACTUAL), 3)},
    "a balanced design": long_form("site") | {"actual": np.arange(3 * SIZE) % 2},
    "cars": long_form("model") | {"actual": classifier(9, 3 * SIZE)[0]},
}


@pytest.mark.parametrize("columns", NOT_RUNS.values(), ids=NOT_RUNS)
def test_other_repeats_are_pooled(columns):
    assert by_model(read(csv_of(columns))) == {"predicted": counts_of(columns["actual"], columns["predicted"])}


def test_the_user_can_pool_or_part_them():
    pooled = read(csv_of(long_form("seed", "123", id=IDS)), runs="")
    assert (pooled.counts.total, unused(pooled)["seed"]) == (3 * SIZE, "runs")
    assert read(csv_of(long_form(id=IDS)), group="variant").cases.groups == ("a", "b", "c")
    assert len(read(csv_of(NOT_RUNS["cars"]), runs="model").cases.models) == 3


def with_column(name, values, size=120):
    actual, _, predicted = classifier(1, size)
    return csv_of({name: values(actual), "actual": actual, "predicted": predicted})


@pytest.mark.parametrize(
    ("name", "ids", "cluster", "listed"),
    [
        ("patient", 40, "patient", None),
        ("user_id", 20, "user_id", None),
        ("patient_id", 19, "", "cluster"),
        ("age", 40, "", None),
        ("id", 120, "", None),
    ],
)
def test_an_id_that_repeats(name, ids, cluster, listed):
    document = read(with_column(name, lambda _: np.arange(120) % ids))
    assert (document.source.choices.guessed.cluster, unused(document).get(name)) == (cluster, listed)


def varied(actual):
    return np.random.default_rng(1).uniform(0.5, 3, len(actual)).round(2)


@pytest.mark.parametrize("name", ["sample_weight", "SamplingWeight", "case weight", "survey_weights"])
def test_weights(name):
    assert read(with_column(name, varied)).source.choices.guessed.weight == name


@pytest.mark.parametrize(("name", "values"), [("weight", varied), ("sample_weight", lambda actual: 1 + 2.5 * actual)])
def test_a_body_weight_and_a_class_weight_are_listed(name, values):
    document = read(with_column(name, values))
    assert (document.source.choices.guessed.weight, unused(document)) == ("", {name: "weight"})


@pytest.mark.parametrize(
    ("cell", "cause"), [("-1", "negative"), ("heavy", "no readable"), ("", "no readable"), ("inf", "no readable")]
)
def test_a_bad_weight_is_refused_with_its_line(cell, cause):
    refused = refusal(with_column("sample_weight", varied) + f"{cell},1,1\n")
    assert f"{cause} weight on line 122" in str(refused)


def stacked_tasks(name, size=SIZE):
    """Two questions about the same patients, each with its own truth."""
    tasks = [classifier(seed, size) for seed in (5, 6)]
    columns = {"patient_id": np.tile(np.arange(size), 2), name: np.repeat(["death", "relapse"], size)}
    outputs = {title: np.concatenate([own[at] for own in tasks]) for title, at in (("y_true", 0), ("y_pred", 2))}
    return csv_of(columns | outputs), counts_of(tasks[1][0], tasks[1][2])


@pytest.mark.parametrize(("name", "size"), [("task", SIZE), ("target_name", SIZE), ("endpoint", 90_000)])
def test_stacked_tasks_are_a_question(name, size):
    content, relapse = stacked_tasks(name, size)
    assert refusal(content).settings == ("where", "group")
    assert read(content, where=f"{name}=relapse").counts == relapse
    assert read(content, group=name).source.rows_used == 2 * size


def test_what_may_be_tasks_under_another_name_is_listed():
    assert unused(read(stacked_tasks("event")[0]))["event"] == "group"
    assert unused(read(stacked_tasks("eye")[0]))["eye"] is None


def matrices_in_long_form(classes):
    """Two models' matrices with the same actual totals. The first is right on 9 of each class, the second on 7."""
    cells = [(actual, said) for actual in range(classes) for said in range(classes)]
    return "variant,actual,predicted,count\n" + "".join(
        f"{name},c{actual},c{said},{right if said == actual else (10 - right) * (said == (actual + 1) % classes)}\n"
        for name, right in (("plain", 9), ("small", 7))
        for actual, said in cells
    )


def test_matrices_of_many_classes_are_models_too():
    assert model_names(read(matrices_in_long_form(40))) == ["plain", "small"]


def test_a_table_of_counts_too_long_to_judge_is_a_question():
    content = matrices_in_long_form(200)
    assert refusal(content).settings == ("runs",)
    assert model_names(read(content, runs="variant")) == ["plain", "small"]
    assert read(content, runs="").source.rows_used == 80_000
