"""What became of each requirement, in words."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.requirements import Check, Requirement, check
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr

_MOST_DIGITS = 16


def _found_text(result: Check) -> str:
    """The figure, with as many digits as it takes not to pass for the limit; or why there is none."""
    figure, limit = result.figure, result.requirement.limit
    if figure is None:
        return tr("undefined: {reason}", reason=result.reason or "")
    if not math.isfinite(figure):
        return tr("infinite")
    scale, digits = 100 if result.is_share else 1, 3
    shown, limit = scale * Fraction(figure), scale * limit
    while digits < _MOST_DIGITS and not result.requirement.is_on_limit(figure):
        if (numbers.as_shown(shown, digits) - limit) * (shown - limit) > 0:
            break
        digits += 1
    text = numbers.decimal(shown, digits) + "%" * result.is_share
    return f"{text} ({show(result.reason)})" if result.reason else text


def _text(result: Check) -> str:
    details = {"requirement": result.requirement.text, "found": _found_text(result)}
    if result.is_met:
        return tr("Met: {requirement}. It is {found}.", **details)
    text = tr("Not met: {requirement}. It is {found}.", **details)
    return f"{text} {tr('This limit holds unless you require another.')}" if result.is_implied else text


def check_texts(checks: Iterable[Check], analysis: Analysis) -> list[str]:
    """Each led by the model and the class that it is about, where there could be others."""
    card = analysis.scorecard
    about = (card.name if len(analysis.document.cases.models) > 1 else None, card.subject)
    subject = show(tuple(filter(None, about)))
    return [tr("{subject}: {detail}", subject=subject, detail=text) if subject else text for text in map(_text, checks)]


def unmet_texts(requirements: Sequence[Requirement], analysis: Analysis) -> list[str]:
    return check_texts((each for each in check(requirements, analysis) if not each.is_met), analysis)
