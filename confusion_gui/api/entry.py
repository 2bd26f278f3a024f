"""The two ways in: the caller's arrays, or a file."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from confusion_gui.api.coding import Arrays
from confusion_gui.api.result import Result
from confusion_gui.api.setup_keywords import adjusted, as_path, check_known, naming_keywords
from confusion_gui.arrays.build import build
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.keywords import READING, plan_of

if TYPE_CHECKING:
    from confusion_gui.core.weak_spots import WeakSpots


def evaluate(
    y_true: Any,
    y_pred: Any = None,
    *,
    y_score: Any = None,
    pos_label: Any = None,
    threshold: float | Mapping[Any, float] | None = None,
    target: str | Mapping[Any, str] | None = None,
    labels: Any = None,
    order: Any = None,
    groups: Any = None,
    sample_weight: Any = None,
    cluster: Any = None,
    score_kind: str | Mapping[Any, str] | None = None,
    score_for: Any = None,
    features: Any = None,
    weak_spots: bool | str | None = None,
    measure: str | None = None,
    **options: Any,
) -> Result:
    """Every measure of a classifier, with intervals and a verdict, from its predictions or scores.

    Each array may be a list, or from NumPy, pandas, polars, Arrow or PyTorch. Bad input raises `Refusal`.

    y_true: the actual classes.
    y_pred: the predicted classes, or a dict of them for several models.
    y_score: the positive class's scores, a column for each class, or a dict of either for several models.
    pos_label: the positive class. Two classes need it unless they are 0/1, -1/1 or booleans. With more, it sets one
        against the rest.
    threshold: the positive class is predicted from this score up, in place of y_pred. Probabilities start at 0.5.
    target: finds the threshold: "recall=0.9", "precision=0.9", "specificity=0.9", "f1", "youden" or "cost=5:1".
    labels: all the classes, in the order of y_score's columns. By default they are sorted.
    order: the classes from lowest to highest, where they are grades: it gives weighted kappa. It says nothing of
        y_score's columns. Numbers are in order already.
    groups: each case's group, to break the result down by.
    sample_weight: each case's sampling weight.
    cluster: each case's patient or other unit, where one has several rows.
    score_kind: "probability", "percent", "logit", "log-probability" or "marker".
    score_for: the class that a high score means, where that is not the positive one.
    features: a table of each case's other traits, to search for weak spots.
    weak_spots: the measure whose errors are searched for, such as "recall". By default it is measure, or accuracy.
    measure: the one that reports and charts work out, and show for each group.
    options: model and versus (the two to compare), level, intervals, beta, prevalence, wording ("ml", "clinical" or
        "agreement"), and no_answer ("wrong", "exclude", "positive" or "negative"), which says how a prediction counts
        that is neither of two classes.
    """
    check_known(options)
    rows, positive = Arrays(
        y_true=y_true,
        y_pred=y_pred,
        y_score=y_score,
        pos_label=pos_label,
        labels=labels,
        order=order,
        has_no_answers=options.get("no_answer") is not None,
        score_kind=score_kind,
        score_for=score_for,
        groups=groups,
        sample_weight=sample_weight,
        cluster=cluster,
    ).coded()
    with naming_keywords():
        cases = replace(build(rows), is_ordered=order is not None)
        document = adjusted(Document(cases=cases, positive=positive), options, threshold, target)
    result = Result(Analysis(document), uncut=_uncut(document), measure=measure)
    if not (weak_spots or (weak_spots is None and features is not None)):
        return result
    from confusion_gui.api.features import search_features

    return _searched(result, weak_spots, measure, partial(search_features, rows, features, y_true))


def _searched(
    result: Result, asked: Any, measure: str | None, search: Callable[[Document, str], "WeakSpots"]
) -> Result:
    """The result with the weak spots of the measure asked for."""
    measure_id = (measure or "accuracy") if asked in (None, True) else str(asked)
    _ = result["accuracy"], result[measure_id]  # each refuses what the result lacks
    with naming_keywords():
        return Result(result.analysis.with_weak_spots(search(result.analysis.document, measure_id)), measure=measure)


def _uncut(document: Document) -> str | None:
    """The first column of scores whose counts would rest on a guessed threshold."""
    for index, model in enumerate(document.cases.models):
        scores = None if model.has_labels else document.scores_of(index)
        if scores and scores.kind == "marker" and document.setting_of(scores) is None:
            return scores.name
    return None


def evaluate_file(
    path: str | PathLike[str],
    *predictions: str | PathLike[str],
    threshold: float | Mapping[str, float] | None = None,
    target: str | Mapping[str, str] | None = None,
    weak_spots: bool | str = False,
    measure: str | None = None,
    **settings: Any,
) -> Result:
    """The result that `confusion-report` gives for a file, a saved analysis, or the truth and files of predictions.

    The settings are the command's flags, with underscores: actual="churn", score=["old", "new"], where="age>=65",
    level=0.9. Whatever is not given is guessed, and the result says what was assumed. `weak_spots` searches the other
    columns for the errors of a measure such as "recall"; with True, of `measure` or else accuracy.
    """
    if "pos_label" in settings:
        settings["positive"] = settings.pop("pos_label")
    reading = {name: settings.pop(name) for name in READING if name in settings}
    check_known(settings)
    paths = list(map(as_path, (path, *predictions)))
    given = {
        name
        for name, value in (reading | settings | {"threshold": threshold, "target": target}).items()
        if value is not None
    }
    with naming_keywords():
        document, saved_measure = _opened(paths, reading, given)
        analysis = Analysis(adjusted(document, settings, threshold, target))
    if "score_kind" in given and not any(model.scores for model in document.cases.models):
        raise Refusal(msg("{name} applies only to scores, and there are none.", name="score_kind"))
    measure = measure or (saved_measure if saved_measure in analysis.scorecard else None)
    result = Result(analysis, measure=measure)
    if not weak_spots:
        return result
    from confusion_gui.data.weak_spots import find_weak_spots

    return _searched(result, weak_spots, measure, find_weak_spots)


def _opened(paths: list[Path], reading: Mapping[str, Any], given: Collection[str]) -> tuple[Document, str | None]:
    """The document, and the measure that a saved analysis holds."""
    from confusion_gui.core.saved_analysis import is_saved_analysis, read_analysis
    from confusion_gui.data.load import load

    if not is_saved_analysis(paths[0]):
        return load(plan_of(tuple(map(Input.file, paths)), reading)), None
    saved = read_analysis(paths[0])
    saved = saved.with_inputs(tuple(map(Input.file, paths[1:]))) if paths[1:] else saved
    saved.check()
    changed = [name for name in reading if name in given]
    if isinstance(saved.content, ImportPlan):
        asked = plan_of((), reading)
        loaded = load(replace(saved.content, **{name: getattr(asked, name) for name in changed}))
    elif changed:
        raise Refusal(msg("A saved analysis has its own {name}.", name=changed[0]))
    else:
        loaded = saved.content
    document = saved.applied_to(loaded)
    saved.check_choices(document, given)
    return document.with_positive(loaded.positive) if "positive" in given else document, saved.measure
