"""Showing just some of a file's rows, such as a group's or a weak spot's, as they count in the result on show."""

from collections.abc import Sequence
from dataclasses import replace

from confusion_gui.core.document import Document
from confusion_gui.core.plan import ImportPlan


def narrowed_plan(document: Document, filters: Sequence[str]) -> ImportPlan:
    """The document's plan with more filters, and with whatever fewer rows would be guessed differently made firm."""
    assert document.source is not None
    plan, guessed, labels = document.source.plan, document.source.choices.guessed, document.labels_as_read
    positive = None if document.scope == "all_classes" else labels[document.positive]
    return replace(
        plan,
        where=tuple(dict.fromkeys((*plan.columns("where"), *filters))),
        classes=tuple(label for label in labels if isinstance(label, str)),
        positive=positive if isinstance(positive, str) else None,
        score_for=guessed.score_for,
        score_kind=guessed.score_kind,
    )


def as_before(narrowed: Document, whole: Document) -> Document:
    """The fewer rows with the choices made on all of them. A threshold that was found there is not found again."""
    document = narrowed.continuing(whole)
    thresholds = {model.name: whole.threshold_of(index) for index, model in enumerate(whole.cases.models)}
    for index, model in enumerate(document.cases.models):
        scores, threshold = document.scores_of(index), thresholds.get(model.name)
        if scores and threshold and (threshold.tuned or document.threshold_of(index) != threshold):
            document = document.with_threshold(scores, threshold.value)
    return document
