"""Where a model errs more than elsewhere: what a search looks for, and what it finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from confusion_gui.core.counts import Cell
from confusion_gui.core.features import Skipped
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, joined, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard

# The measures that rise or fall with one share of errors, each with how to say that share.
_OUTCOMES = {
    "accuracy": msg("{right} of {cases} right"),
    "recall": msg("{right} of {cases} found"),
    "fnr": msg("{errors} of {cases} missed"),
    "specificity": msg("{right} of {cases} cleared"),
    "fpr": msg("{errors} of {cases} wrongly flagged"),
    "precision": msg("{right} of {cases} alarms right"),
    "fdr": msg("{errors} of {cases} alarms false"),
    "npv": msg("{right} of {cases} all-clears right"),
    "false_omission_rate": msg("{errors} of {cases} all-clears wrong"),
    "f1": msg("{errors} wrong, against {right} found"),
}


def why_no_errors(card: Scorecard, measure_id: str) -> Message | None:
    """Why a measure has no errors to search for, or None where it has."""
    if measure_id in _OUTCOMES:
        return None
    measure = card.measures[measure_id]
    if not measure.needs_answers:
        reason = msg("{measure} does not depend on the model, so it has no errors to search for.")
    elif measure.needs_scores:
        reason = msg("{measure} is about the scores and not the answers, so no single case is an error of it.")
    else:
        reason = msg("{measure} weighs several kinds of case differently, so it has no one count of errors.")
    if isinstance(card, MatrixScorecard):
        way_on = msg("Search for accuracy, or choose a class and search for its recall or precision.")
    else:
        way_on = msg("Search for accuracy, recall, specificity, precision or F1.")
    return joined(reason.bind(measure=measure.name), way_on)


def cells_searched(card: Scorecard, measure_id: str) -> frozenset[Cell]:
    """The cells that a measure is taken over; the wrong ones are its errors. Raises a Refusal where it has none."""
    if reason := why_no_errors(card, measure_id):
        raise Refusal(reason)
    return MEASURES[measure_id].formula.cells


class SpotCondition(NamedTuple):
    """One value of a column, which is empty for a gap, or one side of a cut."""

    column: str
    sign: Literal["=", "<", ">="]
    value: str | float

    @property
    def text(self) -> Message:
        if self.sign == "<":
            return msg("{name} under {high}", name=self.column, high=self.value)
        if self.sign == ">=":
            return msg("{name} {low} and over", name=self.column, low=self.value)
        if self.value == "":
            return msg("{name} is empty", name=self.column)
        return msg("{name} is “{value}”", name=self.column, value=self.value)

    @property
    def filter(self) -> str:
        """The condition as a plan's `where` has it."""
        value = self.value if isinstance(self.value, str) else repr(self.value).removesuffix(".0")
        return f"{self.column}{'==' if value.startswith('=') else self.sign}{value}"


class Spot(NamedTuple):
    conditions: tuple[SpotCondition, ...]  # one or two
    cases: int  # of those that the measure is taken over
    errors: int
    value: float  # of the measure, weighted where the rows are
    value_elsewhere: float
    p: float  # corrected for all that were tried

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(condition.column for condition in self.conditions))

    @property
    def filters(self) -> tuple[str, ...]:
        return tuple(condition.filter for condition in self.conditions)

    @property
    def name(self) -> Message:
        first, last = self.conditions[0], self.conditions[-1]
        if len(self.conditions) == 1:
            return first.text
        if len(self.columns) == 1:
            return msg("{name} {low} to under {high}", name=first.column, low=first.value, high=last.value)
        return msg("{first}, and {second}", first=first.text, second=last.text)


def value_at(measure_id: str, error_share: float) -> float:
    """The value that a measure has where this share of its cases are errors."""
    formula = MEASURES[measure_id].formula
    right, wrong = (next(cell for cell in formula.cells if cell.is_right == side) for side in (True, False))
    return float(formula.sweep(dict.fromkeys(Cell, 0.0) | {right: 1 - error_share, wrong: error_share}))


@dataclass(frozen=True, kw_only=True)
class WeakSpots:
    """What one search found, and what it tried."""

    measure_id: str
    spots: tuple[Spot, ...]  # the worst first
    cases: int
    errors: int
    columns: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    tried: int  # conditions, and pairs of them
    paired_columns: int  # fewer than `columns` where there are too many to pair them all
    has_more: bool = False  # the list stopped at its limit
    is_weighted: bool = False
    is_clustered: bool = False

    def outcome(self, spot: Spot) -> Message:
        """How the model does in a spot, such as "0 of 9 found"."""
        return _OUTCOMES[self.measure_id].bind(cases=spot.cases, errors=spot.errors, right=spot.cases - spot.errors)
