"""Which of several files holds the truth: the first, unless it cannot or their names are unmistakable."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import Assumption
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, name_of
from confusion_gui.data.loaded import Loaded

_TRUTH = known.TRUTH | {"solution", "solutions"}
_PREDICTIONS = known.PREDICTED | known.PROBABILITY - known.SCORE_INITIALS | {"submission", "submissions", "oof"}


def read_truth_first(
    plan: ImportPlan, read: Callable[[ImportPlan], Loaded], header_of: Callable[[Input], Sequence[str]]
) -> Loaded:
    """What `read` makes of the plan, with the file that holds the truth moved to the front."""
    files = plan.inputs
    if len(files) == 1:
        return read(plan)
    if plan.keep_order:
        return _stated(read(plan), msg("as set"))
    named = min(range(len(files)), key=lambda at: _rank(str(files[at].name)))
    if not plan.actual and named and not any(name_of(title).truth is Hint.SURE for title in header_of(files[0])):
        return _stated(read(_with_first(plan, named)), msg("by the files’ names"))
    try:
        return _stated(read(plan), msg("it comes first"))
    except Refusal as refusal:
        for at in range(1, len(files)) if {"actual", "predicted"} & set(refusal.settings) else ():
            with suppress(Refusal):
                if _is_unmistakable(loaded := read(_with_first(plan, at))):
                    return _stated(loaded, msg("the first file has none"))
        raise


def truth_and_predictions(names: Sequence[str]) -> list[str]:
    """Of an archive's tables, the one named as the truth and then those named as predictions, if there are both."""
    truth, predictions = ([name for name in names if _rank(name) == rank] for rank in (-1, 1))
    return [*truth, *predictions] if len(truth) == 1 and predictions else []


def _rank(file_name: str) -> int:
    name = name_of(PurePath(file_name).stem)
    return name.has(_PREDICTIONS) - name.has(_TRUTH)


def _with_first(plan: ImportPlan, at: int) -> ImportPlan:
    files = plan.inputs
    return replace(plan, inputs=(files[at], *files[:at], *files[at + 1 :]))


def _is_unmistakable(loaded: Loaded) -> bool:
    """Whether no other order could be meant. Labels against labels, the wrong way round, transpose the matrix."""
    guessed = loaded.source.choices.guessed
    is_declared = bool(loaded.source.plan.actual) or name_of(guessed.actual or "").truth is Hint.SURE
    has_only_scores = not any(model.has_labels for model in loaded.cases.models)
    return (
        is_declared
        or has_only_scores
        or all(name_of(title).predicted is Hint.SURE for title in guessed.columns("predicted"))
    )


def _stated(loaded: Loaded, reason: Message) -> Loaded:
    text = msg("“{name}” is taken as the truth ({reason}).", name=loaded.source.plan.inputs[0].name, reason=reason)
    stated = Assumption("file_order", text, "keep_order")
    return loaded.with_sources(lambda source: replace(source, assumptions=(stated, *source.assumptions)))
