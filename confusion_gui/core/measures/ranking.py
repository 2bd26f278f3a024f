"""Measures of the scores themselves, which no threshold affects."""

from confusion_gui.core.formula import Variable
from confusion_gui.core.intervals import auc
from confusion_gui.core.measures.measure import Measure, Topic, Total
from confusion_gui.core.measures.terms import TWO
from confusion_gui.core.message import msg

_POSITIVES = Total(Variable("scored_positives", msg("Positives")), msg("no scored case is actually “{positive}”"))
_NEGATIVES = Total(Variable("scored_negatives", msg("Negatives")), msg("no scored case is actually “{negative}”"))
_ORDERED = Variable("ordered_pairs", msg("Pairs in order"))
_TIED = Variable("tied_pairs", msg("Tied pairs"))

TOPIC = Topic(
    msg("How well do the scores rank the cases?"),
    (
        Measure(
            id="roc_auc",
            name=msg("ROC AUC"),
            other_names=msg("area under the ROC curve, c-statistic"),
            question=msg("Given one “{positive}” case and one “{negative}”, how often is their order by score right?"),
            formula=(_ORDERED + _TIED / TWO) / (_POSITIVES.formula * _NEGATIVES.formula),
            needs=(_POSITIVES, _NEGATIVES),
            needs_scores=True,
            is_share=False,
            interval=auc.roc_auc,
            reading=msg("The AUC is {value}, where a random order gives 0.5 and a perfect one 1."),
            matters=msg("no threshold has been chosen yet."),
            misleads=msg("“{positive}” is very rare: it can be high while most alarms are false."),
        ),
        Measure(
            id="average_precision",
            name=msg("Average precision"),
            names={"clinical": msg("Average PPV"), "agreement": msg("Average agreement on flagged cases")},
            other_names=msg("step area under the precision-recall curve"),
            question=msg("At the point where each “{positive}” case is found, what is the precision on average?"),
            formula=Variable("precision_sum", msg("Sum of precisions")) / _POSITIVES.formula,
            needs=(_POSITIVES,),
            needs_scores=True,
            is_share=False,
            interval=None,
            reading=msg("It is {value}, where a random order gives about the prevalence and a perfect one 1."),
            matters=msg("“{positive}” is rare, and only the top of the ranking will be looked at."),
            misleads=msg("compared between data sets with different prevalence."),
        ),
    ),
)
