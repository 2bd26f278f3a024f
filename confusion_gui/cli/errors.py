"""A failure as one message: its cause, and the flags that are the way out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.export.characters import one_line
from confusion_gui.present.provenance import failure_message, flag_for
from confusion_gui.present.translation import show, tr

_MOST_LISTED = 20
_LONGEST_NAME = 40


@contextmanager
def blamed_on(flag: str, value: str | None = None) -> Iterator[None]:
    """Names the flag in any refusal."""
    try:
        yield
    except Refusal as refusal:
        culprit = flag if value is None else f"{flag} “{_clipped(value)}”"
        message = msg("{subject}: {detail}", subject=culprit, detail=refusal.message)
        raise Refusal(message, settings=refusal.settings, choices=refusal.choices) from None


def error_text(error: BaseException) -> str:
    cause = show(failure_message(error))
    return one_line(" ".join([cause, *(_ways_out(error, cause) if isinstance(error, Refusal) else ())]))


def _ways_out(refusal: Refusal, cause: str) -> Iterator[str]:
    settings, choices = set(refusal.settings), refusal.choices
    if settings:
        usage = (flag_for(each) + " actual|predicted" * (each == "rows_are") for each in refusal.settings)
        yield tr("Settle it with {flags}.", flags=tuple(usage))
    if choices is None:
        return
    columns = list(dict.fromkeys(column for preview in choices.previews for column in preview.columns))
    offers = (
        (set(ROLES), columns, msg("The columns are {names}.")),
        ({"positive", "score_for"}, choices.labels, msg("The classes are {names}.")),
        ({"sheet"}, choices.sheets, msg("The sheets are {names}.")),
    )
    for settled, names, sentence in offers:
        if settings & settled and listed(names[:3]) not in cause:
            yield show(sentence.bind(names=listed(names)))


def listed(names: Sequence[str]) -> str:
    return show(tuple(f"“{_clipped(name)}”" for name in names[:_MOST_LISTED])) + "…" * (len(names) > _MOST_LISTED)


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else f"{text[:_LONGEST_NAME]}…"
