"""Given a case's actual class, what does the model say?"""

from confusion_gui.core.intervals.proportions import proportion
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.measures.terms import FALSE_ALARM_RATE, MISS_RATE, NEGATIVES, POSITIVES, RECALL, SPECIFICITY
from confusion_gui.core.message import msg, msg_forms

_OF_POSITIVES = msg_forms(
    "{n} case is actually “{positive}”. The model found {tp} and missed {fn}.",
    "{n} cases are actually “{positive}”. The model found {tp} and missed {fn}.",
)
_OF_NEGATIVES = msg_forms(
    "{n} case is actually “{negative}”. The model cleared {tn} and wrongly flagged {fp}.",
    "{n} cases are actually “{negative}”. The model cleared {tn} and wrongly flagged {fp}.",
)
_MISS_IS_COSTLY = msg("a miss is costly, as in screening.")

TOPIC = Topic(
    msg("Does it recognise each class?"),
    (
        Measure(
            id="recall",
            name=msg("Recall"),
            names={"clinical": msg("Sensitivity"), "agreement": msg("Positive agreement")},
            other_names=msg("sensitivity, true positive rate"),
            question=msg("Of the cases that are actually “{positive}”, how many did the model find?"),
            formula=RECALL,
            needs=(POSITIVES,),
            interval=proportion,
            reading=_OF_POSITIVES,
            matters=_MISS_IS_COSTLY,
            misleads=msg("read alone: answering “{positive}” every time scores 100%. Read it beside precision."),
        ),
        Measure(
            id="fnr",
            name=msg("Miss rate"),
            names={"clinical": msg("False negative rate"), "agreement": msg("Positive disagreement")},
            other_names=msg("false negative rate"),
            question=msg("Of the cases that are actually “{positive}”, how many did the model miss?"),
            formula=MISS_RATE,
            needs=(POSITIVES,),
            interval=proportion,
            reading=_OF_POSITIVES,
            matters=_MISS_IS_COSTLY,
            misleads=msg(
                "taken for the chance that the answer “{negative}” is wrong. That is the false omission rate."
            ),
        ),
        Measure(
            id="specificity",
            name=msg("Specificity"),
            names={"agreement": msg("Negative agreement")},
            other_names=msg("true negative rate"),
            question=msg("Of the cases that are actually “{negative}”, how many did the model clear?"),
            formula=SPECIFICITY,
            needs=(NEGATIVES,),
            interval=proportion,
            reading=_OF_NEGATIVES,
            matters=msg("a false alarm does harm, as in a test that confirms a diagnosis."),
            misleads=msg("read alone: answering “{negative}” every time scores 100%. Read it beside recall."),
        ),
        Measure(
            id="fpr",
            name=msg("False alarm rate"),
            names={"clinical": msg("False positive rate"), "agreement": msg("Negative disagreement")},
            other_names=msg("false positive rate, fall-out"),
            question=msg("Of the cases that are actually “{negative}”, how many did the model flag?"),
            formula=FALSE_ALARM_RATE,
            needs=(NEGATIVES,),
            interval=proportion,
            reading=_OF_NEGATIVES,
            matters=msg("most cases are “{negative}”, so that even a small rate means many false alarms."),
            misleads=msg("taken for the chance that an alarm is false. That is the false discovery rate."),
        ),
    ),
)
