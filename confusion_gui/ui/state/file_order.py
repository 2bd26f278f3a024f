"""Which of several files holds the truth. The order of a drop or of a selection says nothing about that."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from confusion_gui.core.document import Document
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.labels.vocabulary import LABEL, PREDICTED, SCORE, TRUTH, fold
from confusion_gui.present.translation import show

_TRUTH = TRUTH | {"solution", "solutions", "answer", "answers", "key", "reference"}
_PREDICTIONS = PREDICTED | SCORE | {"submission", "submissions", "sub", "model", "output", "outputs", "oof"}
_LIKELY_TRUTH = LABEL | {"target", "targets"}


def _rank(file: Input) -> tuple[int, bool]:
    words = set(re.split(r"[\W\d_]+", fold(show(file.name))))
    return bool(words & _PREDICTIONS) - bool(words & _TRUTH), not words & _LIKELY_TRUTH


def truth_first(files: Iterable[Input]) -> tuple[Input, ...]:
    """By their names. Where those do not tell, the order stays."""
    return tuple(sorted(files, key=_rank))


def read_in_any_order(read: Callable[[ImportPlan], Document], plan: ImportPlan) -> Document:
    """Where the first file holds no truth, another is taken if all the rest hold scores alone.

    Labels against labels can be read either way round, and the wrong way transposes the matrix.
    """
    try:
        return read(plan)
    except Refusal as refusal:
        files = plan.inputs
        for at in range(1, len(files)) if "actual" in refusal.settings else ():
            with suppress(Refusal):
                document = read(replace(plan, inputs=(files[at], *files[:at], *files[at + 1 :])))
                if not any(model.has_labels for model in document.cases.models):
                    return document
        raise
