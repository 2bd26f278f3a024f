"""Where the numbers came from, in the words that the file strip and the reports share."""

from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, Numeral, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import LeftOut, Source
from confusion_gui.present.translation import show, tr, tr_n


def file_names(source: Source) -> str:
    return " + ".join(show(each.name) for each in source.plan.inputs)


def rows_text(source: Source) -> str:
    return tr_n(
        "{n} row read, {used} used, {left_out} left out",
        "{n} rows read, {used} used, {left_out} left out",
        source.rows_read,
        used=source.rows_used,
        left_out=source.rows_left_out,
    )


def left_out_text(left_out: LeftOut) -> str:
    text = tr_n("{n} row: {reason}", "{n} rows: {reason}", left_out.rows, reason=left_out.reason)
    if not left_out.lines:
        return text
    lines = show(tuple(map(Numeral, left_out.lines))) + ("…" if left_out.rows > len(left_out.lines) else "")
    return tr_n("{text} (line {lines})", "{text} (lines {lines})", len(left_out.lines), text=text, lines=lines)


def columns_used(source: Source) -> list[tuple[str, str]]:
    """Each role that a column plays, with the columns that play it."""
    plan = source.choices.guessed
    return [(show(role.title), show(plan.columns(name))) for name, role in ROLES.items() if plan.columns(name)]


def against_rest_text(document: Document) -> str:
    """Empty with two classes."""
    if document.cases.is_binary:
        return ""
    return tr(
        "These measures are “{positive}” against the other {others} classes.",
        others=len(document.cases.labels) - 1,
        positive=document.names.positive,
    )


def threshold_text(document: Document) -> str:
    """Empty while saved predictions decide."""
    scores, threshold = document.scores, document.threshold
    if scores is None or threshold is None:
        return ""
    text = tr(
        "“{label}” is predicted when “{score}” ≥ {threshold} ({origin}).",
        label=document.cases.labels[scores.speaks_for],
        score=scores.name,
        threshold=threshold.value,
        origin=threshold.origin,
    )
    if threshold.tuned:
        return text + " " + tr("A threshold chosen on these rows flatters them; confirm it on other data.")
    return text


def failure_message(error: BaseException) -> Message:
    """What the user is told of any exception, in place of a traceback."""
    if isinstance(error, Refusal):
        return error.message
    return msg("Something went wrong inside the program: {error}", error=f"{type(error).__name__}: {error}")
