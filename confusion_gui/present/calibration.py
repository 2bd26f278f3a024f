"""Calibration and net benefit as tables and short texts, the same in the window and in every report."""

from collections.abc import Sequence
from fractions import Fraction

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.calibration import calibration_of
from confusion_gui.core.measures import calibration
from confusion_gui.core.message import Share, msg
from confusion_gui.core.net_benefit import NetBenefit, decision_curve, net_benefit
from confusion_gui.core.probabilities import Flagged
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.present import numbers
from confusion_gui.present.estimates import value_text
from confusion_gui.present.tables import Row, Table
from confusion_gui.present.translation import show, tr

MEASURE_IDS = tuple(measure.id for measure in calibration.TOPIC.measures)
SHORT_NAMES = {measure.id: measure.name for measure in calibration.TOPIC.measures} | {
    "calibration_intercept": msg("Intercept"),
    "calibration_slope": msg("Slope"),
    "observed_expected": msg("O/E ratio"),
}
BRIEF_PERCENTS = (1, 2, 5, 10, 20, 30, 40, 50, 70, 90)


def _benefit_text(value: float) -> str:
    return numbers.decimal(Fraction(value)) if value else numbers.count(0)


def net_benefit_table(analysis: Analysis, percents: Sequence[int]) -> Table:
    card = analysis.scorecard
    assert card.probabilities is not None

    def row(each: NetBenefit) -> Row:
        return (show(Share(each.threshold, in_full=True)), *map(_benefit_text, (each.model, each.treat_all, 0)))

    model = show(card.name) if len(analysis.document.cases.models) > 1 else tr("Model")
    headings = (tr("Threshold probability"), model, tr("Treat all"), tr("Treat none"))
    return Table(
        headings, list(map(row, decision_curve(card.probabilities, percents))), frozenset(range(len(headings)))
    )


def benefit_at_threshold(analysis: Analysis) -> str:
    """The net benefit of the counts on show, where a threshold gives them; otherwise empty."""
    probabilities, threshold = analysis.scorecard.probabilities, analysis.document.threshold
    if not probabilities or not threshold:
        return ""
    cells, probability = analysis.counts.weighted, probabilities.probability_of(threshold.value)
    if not cells.total or not 0 < probability < 1:
        return ""
    treated, everyone = (
        Flagged(float(cells.tp), float(cells.fp)),
        Flagged(float(cells.positives), float(cells.negatives)),
    )
    benefit = net_benefit(treated, everyone, 100 * probability)
    return tr(
        "At {threshold}, the net benefit is {model}, against {everyone} for treating all and 0 for treating none.",
        threshold=Share(probability),
        model=_benefit_text(benefit.model),
        everyone=_benefit_text(benefit.treat_all),
    )


def models_table(cards: Sequence[Scorecard]) -> Table:
    """A row for each model that has probabilities."""

    def row(card: Scorecard, p: float | None) -> Row:
        test = "—" if p is None else numbers.p_value(p)
        return (show(card.name), *(value_text(card[each]) for each in MEASURE_IDS), test)

    short = (*map(show, SHORT_NAMES.values()), tr("Joint test"))
    rows = [row(card, each.p) for card in cards if (each := calibration_of(card))]
    return Table((tr("Model"), *short), rows, frozenset(range(1, len(short) + 1)))
