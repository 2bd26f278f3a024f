"""Can the probabilities be taken at their word?"""

import math

from confusion_gui.core.formula import Variable
from confusion_gui.core.intervals import calibration
from confusion_gui.core.measures.measure import Measure, Topic, Total
from confusion_gui.core.message import Message, msg

_SCORED = Total(Variable("scored_cases", msg("Scored cases")), msg("no case has a score"))
_OBSERVED = Variable("observed", msg("Positives"))
_EXPECTED = Total(Variable("expected", msg("Sum of probabilities")), msg("every probability is 0"))


def _condition(key: str, when_unmet: Message) -> Total:
    return Total(Variable(key, key), when_unmet)


_FIT_NEEDS = (
    _SCORED,
    Total(_OBSERVED, msg("no scored case is actually “{positive}”")),
    _condition("scored_negatives", msg("no scored case is actually “{negative}”")),
    _condition("unsure_cases", msg("every probability is 0 or 1")),
    _condition("unsure_positives", msg("no “{positive}” case has a probability between 0 and 1")),
    _condition("unsure_negatives", msg("no “{negative}” case has a probability between 0 and 1")),
    _condition("varies", msg("the cases between 0 and 1 all have the same probability")),
    _condition("overlaps", msg("the probabilities between 0 and 1 separate the classes, so no finite fit is best")),
    _condition("has_fit", msg("the probabilities are too extreme to fit")),
)
_PICKED_BY_CLASS = msg("the cases were picked by class, as in a case-control study or a balanced test set.")

TOPIC = Topic(
    msg("Can the probabilities be trusted?"),
    (
        Measure(
            id="brier",
            name=msg("Brier score"),
            other_names=msg("mean squared error of the probabilities"),
            question=msg("How far are the probabilities from the outcomes, with “{positive}” as 1 and the rest as 0?"),
            formula=Variable("squared_errors", msg("Sum of squared errors")) / _SCORED.formula,
            needs=(_SCORED,),
            needs_scores=True,
            needs_probabilities=True,
            is_share=False,
            interval=None,
            reading=msg("It is {value}, where 0 is perfect and giving every case 50% scores 0.25."),
            matters=msg("one figure has to judge both the order of the probabilities and their size."),
            misleads=msg("one class is rare: giving every case the prevalence then scores close to 0."),
        ),
        Measure(
            id="log_loss",
            name=msg("Log loss"),
            other_names=msg("cross-entropy"),
            question=msg("On average, what is −ln p, where p is the probability that a case’s actual class was given?"),
            formula=Variable("log_losses", msg("Sum of −ln p")) / _SCORED.formula,
            needs=(_SCORED,),
            needs_scores=True,
            needs_probabilities=True,
            when_infinite=msg("a probability of 0 or 1 proved wrong"),
            range=(0, math.inf),
            is_share=False,
            interval=None,
            reading=msg("It is {value}, where 0 is perfect and giving every case 50% scores 0.693."),
            matters=msg("a confident mistake is much worse than a hesitant one."),
            misleads=msg("probabilities were rounded to 0 or 1, or a few labels are wrong: one case can decide it."),
        ),
        Measure(
            id="calibration_intercept",
            name=msg("Calibration intercept"),
            other_names=msg("calibration-in-the-large"),
            question=msg("What must be added to each case’s log odds, ln(p / (1 − p)), to fit the outcomes best?"),
            formula=Variable("fitted_mean", msg("Mean fitted log odds"))
            - Variable("given_mean", msg("Mean given log odds")),
            needs=_FIT_NEEDS,
            needs_scores=True,
            needs_probabilities=True,
            range=(-math.inf, math.inf),
            is_share=False,
            interval=calibration.intercept,
            reading=msg(
                "It is {value}, where 0 is ideal. Under 0 points to probabilities of “{positive}” that are too high "
                "on the whole, and over 0 to ones that are too low."
            ),
            matters=msg("the model is used where “{positive}” is commoner or rarer than where it was made."),
            misleads=_PICKED_BY_CLASS,
        ),
        Measure(
            id="calibration_slope",
            name=msg("Calibration slope"),
            question=msg(
                "From the lowest probability to the highest, how far do the log odds of a logistic fit to the "
                "outcomes rise, against those that the model gave?"
            ),
            formula=Variable("fitted_rise", msg("Rise in fitted log odds"))
            / Variable("given_rise", msg("Rise in given log odds")),
            needs=_FIT_NEEDS,
            needs_scores=True,
            needs_probabilities=True,
            range=(-math.inf, math.inf),
            is_share=False,
            interval=calibration.slope,
            reading=msg(
                "It is {value}, where 1 is ideal. Under 1 points to probabilities that are too extreme, "
                "and over 1 to ones that are too cautious."
            ),
            matters=msg("the model may be overfitted, which makes it too sure of itself on new cases."),
            misleads=msg("read alone: it can be 1 while every probability is too high. Read the curve as well."),
        ),
        Measure(
            id="observed_expected",
            name=msg("Observed over expected"),
            other_names=msg("O/E ratio"),
            question=msg("How many cases are “{positive}”, for each one that the probabilities promise?"),
            formula=_OBSERVED / _EXPECTED.formula,
            needs=(_SCORED, _EXPECTED),
            needs_scores=True,
            needs_probabilities=True,
            when_infinite=_EXPECTED.when_empty,
            range=(0, math.inf),
            is_share=False,
            interval=calibration.observed_expected,
            reading=msg("It is {value}, where 1 is ideal. Under 1, fewer cases are “{positive}” than were promised."),
            matters=msg("the probabilities are added up, to plan for a number of cases."),
            misleads=msg("some probabilities are too high and others too low: the two cancel."),
        ),
    ),
)
