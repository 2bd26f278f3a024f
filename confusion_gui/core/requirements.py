"""Limits that a result has to keep, such as `recall.low>=85%`, so that a build can fail on them."""

import math
import operator
import re
from collections.abc import Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.gaps import MANY_LEFT_OUT, most_left_out, most_unscored
from confusion_gui.core.measures import MATRIX_MEASURES, MEASURES
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.typed import parse_number, parse_share

LEFT_OUT = "left_out"

_FORM = re.compile(r"(?P<subject>\w+)(?:\.(?P<part>\w+))?\s*(?P<sign>[<>]=?)\s*(?P<limit>\S.*)")
_SIGNS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_ROUNDING = Fraction(1, 10**14)  # sums of floats this close to a limit are on it; a ratio of counts never is so close


class Requirement(NamedTuple):
    text: str
    subject: str  # a measure's id, or LEFT_OUT
    part: str  # "value", "low" or "high"
    sign: str
    limit: Fraction

    def is_on_limit(self, figure: Fraction | float) -> bool:
        return math.isfinite(figure) and abs(Fraction(figure) - self.limit) <= _ROUNDING * abs(self.limit)

    def holds_for(self, figure: Fraction | float | None) -> bool:
        return figure is not None and _SIGNS[self.sign](self.limit if self.is_on_limit(figure) else figure, self.limit)


class Check(NamedTuple):
    """A requirement, and what the result makes of it."""

    requirement: Requirement
    figure: Fraction | float | None
    is_share: bool
    reason: Message | None = None  # why there is no figure, or what it is a share of
    is_implied: bool = False

    @property
    def is_met(self) -> bool:
        return self.requirement.holds_for(self.figure)


def parse_requirement(text: str) -> Requirement:
    plain = text.strip().replace("≥", ">=").replace("≤", "<=")
    form = _FORM.fullmatch(plain.lower())
    if form is None:
        raise Refusal(msg("Write it as 'recall>=90%' or 'recall.low>=0.85', in quotes so that a shell keeps the sign."))
    subject, part = form["subject"], form["part"] or "value"
    measures = [each[subject] for each in (MEASURES, MATRIX_MEASURES) if subject in each]
    if not measures and subject != LEFT_OUT:
        known = (*(MEASURES | MATRIX_MEASURES), LEFT_OUT)
        near = [each for each in known if subject in each] or get_close_matches(subject, known, cutoff=0.75)
        raise Refusal(msg("There is no measure “{name}”. Try {choices}.", name=subject, choices=tuple(near or known)))
    if part not in ("value", "low", "high"):
        raise Refusal(msg("A measure’s limits are {low} and {high}.", low=f"{subject}.low", high=f"{subject}.high"))
    if part != "value" and not any(measure.interval for measure in measures):
        raise Refusal(msg("“{name}” has no interval, so require its value.", name=subject))
    least, most = min((each.range[0] for each in measures), default=0), measures[0].range[1] if measures else 1
    is_share = not measures or measures[0].is_share or form["limit"].endswith("%")
    limit = (parse_share if is_share else parse_number)(form["limit"])
    if not least <= limit <= most:
        raise Refusal(msg("“{name}” runs from {low} to {high}.", name=subject, low=float(least), high=float(most)))
    return Requirement(plain, subject, part, form["sign"], limit)


def check(requirements: Sequence[Requirement], analysis: Analysis) -> list[Check]:
    """Each requirement against the model on show, which must have its measure.

    Leaving cases out can flatter a measure, so where many are and no share of them was allowed, that fails too.
    """
    card = analysis.scorecard
    gaps = [most_left_out(card, analysis.gaps)]
    if any(each.subject in card and card.measures[each.subject].needs_scores for each in requirements):
        gaps.append(most_unscored(analysis.document))
    share, words = max(gaps, key=lambda gap: gap[0])

    def checked(requirement: Requirement) -> Check:
        if requirement.subject == LEFT_OUT:
            return Check(requirement, share, True, words if share else None)
        return _of_measure(requirement, analysis)

    checks = list(map(checked, requirements))
    is_allowed = any(each.subject == LEFT_OUT and each.sign.startswith("<") for each in requirements)
    implied = checked(parse_requirement(f"{LEFT_OUT}<={100 * MANY_LEFT_OUT}%"))._replace(is_implied=True)
    return checks if not checks or is_allowed or implied.is_met else [*checks, implied]


def _of_measure(requirement: Requirement, analysis: Analysis) -> Check:
    estimate = analysis[requirement.subject]
    is_share = estimate.measure.is_share
    if estimate.value is None:
        return Check(requirement, None, is_share, estimate.reason)
    if requirement.part == "value":
        return Check(requirement, estimate.value if estimate.exact is None else estimate.exact, is_share)
    limit = estimate.low if requirement.part == "low" else estimate.high
    why_none = estimate.why_no_interval or msg("it has no interval here")
    return Check(requirement, limit, is_share, why_none if limit is None else None)
