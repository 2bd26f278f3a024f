"""What became of each requirement, in words."""

import math
from collections.abc import Iterable
from fractions import Fraction

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.requirements import Check
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr

_MOST_DIGITS = 16


def _found_text(check: Check) -> str:
    """The figure, with as many digits as it takes not to pass for the limit; or why there is none."""
    figure, limit = check.figure, check.requirement.limit
    if figure is None:
        return tr("undefined: {reason}", reason=check.reason or "")
    if not math.isfinite(figure):
        return tr("infinite")
    scale, digits = 100 if check.is_share else 1, 3
    shown, limit = scale * Fraction(figure), scale * limit
    while digits < _MOST_DIGITS and not check.requirement.is_on_limit(figure):
        if (numbers.as_shown(shown, digits) - limit) * (shown - limit) > 0:
            break
        digits += 1
    text = numbers.decimal(shown, digits) + "%" * check.is_share
    return f"{text} ({show(check.reason)})" if check.reason else text


def _text(check: Check) -> str:
    details = {"requirement": check.requirement.text, "found": _found_text(check)}
    if check.is_met:
        return tr("Met: {requirement}. It is {found}.", **details)
    text = tr("Not met: {requirement}. It is {found}.", **details)
    return f"{text} {tr('This limit holds unless you require another.')}" if check.is_implied else text


def check_texts(checks: Iterable[Check], analysis: Analysis) -> list[str]:
    """Each led by the model and the class that it is about, where there could be others."""
    card = analysis.scorecard
    about = (card.name if len(analysis.document.cases.models) > 1 else None, card.subject)
    subject = show(tuple(filter(None, about)))
    return [tr("{subject}: {detail}", subject=subject, detail=text) if subject else text for text in map(_text, checks)]
