"""The two ways in: the caller's arrays, or a file."""

from collections.abc import Callable, Mapping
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
    order: in place of labels, where the classes are grades: it gives weighted kappa. Numbers are in order already.
    groups: each case's group, to break the result down by.
    sample_weight: each case's sampling weight.
    cluster: each case's patient or other unit, where one has several rows.
    score_kind: "probability", "percent", "logit", "log-probability" or "marker".
    score_for: the class that a high score means, where that is not the positive one.
    features: a table of each case's other traits, to search for weak spots.
    weak_spots: the measure whose errors are searched for, such as "recall". By default it is accuracy.
    options: model and versus (the two to compare), level, intervals, beta, prevalence, and wording ("ml",
        "clinical" or "agreement").
    """
    check_known(options)
    if order is not None and labels is not None:
        raise Refusal(msg("Give either labels or order, not both."))
    rows, positive = Arrays(
        y_true=y_true,
        y_pred=y_pred,
        y_score=y_score,
        pos_label=pos_label,
        labels=labels if order is None else order,
        score_kind=score_kind,
        score_for=score_for,
        groups=groups,
        sample_weight=sample_weight,
        cluster=cluster,
    ).coded()
    with naming_keywords():
        cases = replace(build(rows), is_ordered=order is not None)
        document = adjusted(Document(cases=cases, positive=positive), options, threshold, target)
    result = Result(Analysis(document), uncut=_uncut(document))
    if not (weak_spots or (weak_spots is None and features is not None)):
        return result
    from confusion_gui.api.features import search_features

    return _searched(result, weak_spots, partial(search_features, rows, features, y_true))


def _searched(result: Result, asked: Any, search: Callable[[Document, str], "WeakSpots"]) -> Result:
    """The result with the weak spots of the measure asked for."""
    measure_id, document = "accuracy" if asked in (None, True) else str(asked), result.analysis.document
    _ = result["accuracy"], result[measure_id]  # each refuses what the result lacks
    with naming_keywords():
        return Result(result.analysis.with_weak_spots(search(document, measure_id)))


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
    **settings: Any,
) -> Result:
    """The result that `confusion-report` gives for a file, a saved analysis, or the truth and files of predictions.

    The settings are the command's flags, with underscores: actual="churn", score=["old", "new"], where="age>=65",
    level=0.9. Whatever is not given is guessed, and the result says what was assumed. `weak_spots` searches the other
    columns for the errors of a measure such as "recall"; with True, of accuracy.
    """
    if "pos_label" in settings:
        settings["positive"] = settings.pop("pos_label")
    reading = {name: settings.pop(name) for name in READING if name in settings}
    check_known(settings)
    paths = list(map(as_path, (path, *predictions)))
    with naming_keywords():
        result = Result(Analysis(adjusted(_opened(paths, reading), settings, threshold, target)))
    if not weak_spots:
        return result
    from confusion_gui.data.weak_spots import find_weak_spots

    return _searched(result, weak_spots, find_weak_spots)


def _opened(paths: list[Path], reading: Mapping[str, Any]) -> Document:
    from confusion_gui.core.saved_analysis import is_saved_analysis, read_analysis
    from confusion_gui.data.load import load

    if not is_saved_analysis(paths[0]):
        return load(plan_of(tuple(map(Input.file, paths)), reading))
    if reading:
        raise Refusal(msg("A saved analysis has its own {name}.", name=next(iter(reading))))
    saved = read_analysis(paths[0])
    saved = saved.with_inputs(tuple(map(Input.file, paths[1:]))) if paths[1:] else saved
    saved.check()
    return saved.applied_to(load(saved.content) if isinstance(saved.content, ImportPlan) else saved.content)
