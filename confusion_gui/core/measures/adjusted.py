"""The predictive values at another prevalence, by Bayes' rule."""

from confusion_gui.core.formula import Variable
from confusion_gui.core.intervals import ratios
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.measures.terms import (
    CLEARED,
    FLAGGED,
    NEGATIVES,
    ONE,
    POSITIVES,
    false_alarm_rate,
    miss_rate,
    recall,
    specificity,
)
from confusion_gui.core.message import msg

_PREVALENCE = Variable("prevalence", msg("Prevalence"))
_FOUND = recall * _PREVALENCE
_CLEARED = specificity * (ONE - _PREVALENCE)
_OTHER_SETTING = msg("the test will be used where the condition is rarer or commoner than in these cases.")
_OTHER_CASES = msg("the cases there are milder or harder, so that recall and specificity change too.")

TOPIC = Topic(
    msg("What if the condition is rarer?"),
    (
        Measure(
            id="adjusted_ppv",
            name=msg("Adjusted precision"),
            names={"clinical": msg("Adjusted PPV"), "agreement": msg("Adjusted agreement on flagged cases")},
            other_names=msg("PPV at a given prevalence"),
            question=msg("At a prevalence of {prevalence}, how often is the answer “{positive}” right?"),
            formula=_FOUND / (_FOUND + false_alarm_rate * (ONE - _PREVALENCE)),
            needs=(POSITIVES, NEGATIVES, FLAGGED),
            interval=ratios.adjusted_ppv,
            reading=msg("Of {crowd} who test positive, about {of_crowd} would really be “{positive}”."),
            matters=_OTHER_SETTING,
            misleads=_OTHER_CASES,
        ),
        Measure(
            id="adjusted_npv",
            name=msg("Adjusted NPV"),
            names={"agreement": msg("Adjusted agreement on cleared cases")},
            other_names=msg("NPV at a given prevalence"),
            question=msg("At a prevalence of {prevalence}, how often is the answer “{negative}” right?"),
            formula=_CLEARED / (_CLEARED + miss_rate * _PREVALENCE),
            needs=(POSITIVES, NEGATIVES, CLEARED),
            interval=ratios.adjusted_npv,
            reading=msg("Of {crowd} who test negative, about {rest_of_crowd} would still be “{positive}”."),
            matters=_OTHER_SETTING,
            misleads=_OTHER_CASES,
        ),
    ),
)
