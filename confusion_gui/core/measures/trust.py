"""Given what the model says, what is the case's actual class?"""

from confusion_gui.core.intervals.proportions import proportion
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.measures.terms import CLEARED, FLAGGED, FN, FP, PRECISION, TN
from confusion_gui.core.message import msg, msg_forms

_OF_FLAGGED = msg_forms(
    "{n} case was predicted “{positive}”: {tp} rightly and {fp} wrongly.",
    "{n} cases were predicted “{positive}”: {tp} rightly and {fp} wrongly.",
)
_OF_CLEARED = msg_forms(
    "{n} case was predicted “{negative}”: {tn} rightly and {fn} wrongly.",
    "{n} cases were predicted “{negative}”: {tn} rightly and {fn} wrongly.",
)
_CLEARED_IS_FINAL = msg("the answer “{negative}” ends the search, as when a patient is sent home.")
_RARITY_FLATTERS = msg("“{positive}” is rare: it then looks good even for a model that finds nothing.")

TOPIC = Topic(
    msg("Can its answer be trusted?"),
    (
        Measure(
            id="precision",
            name=msg("Precision"),
            names={"clinical": msg("PPV"), "agreement": msg("Agreement on flagged cases")},
            other_names=msg("positive predictive value, PPV"),
            question=msg("Of the cases predicted “{positive}”, how many really are?"),
            formula=PRECISION,
            needs=(FLAGGED,),
            interval=proportion,
            reading=_OF_FLAGGED,
            matters=msg("a false alarm is costly, as when a spam filter hides real mail."),
            misleads=msg("read alone: flagging only the one surest case can score 100%. Read it beside recall."),
        ),
        Measure(
            id="fdr",
            name=msg("False discovery rate"),
            names={"agreement": msg("Disagreement on flagged cases")},
            other_names=msg("FDR"),
            question=msg("Of the cases predicted “{positive}”, how many are false alarms?"),
            formula=FP / FLAGGED.formula,
            needs=(FLAGGED,),
            interval=proportion,
            reading=_OF_FLAGGED,
            matters=msg("every alarm has to be followed up."),
            misleads=msg("carried to a setting where “{positive}” is rarer: it will be higher there."),
        ),
        Measure(
            id="npv",
            name=msg("Negative predictive value"),
            names={"clinical": msg("NPV"), "agreement": msg("Agreement on cleared cases")},
            other_names=msg("NPV"),
            question=msg("Of the cases predicted “{negative}”, how many really are?"),
            formula=TN / CLEARED.formula,
            needs=(CLEARED,),
            interval=proportion,
            reading=_OF_CLEARED,
            matters=_CLEARED_IS_FINAL,
            misleads=_RARITY_FLATTERS,
        ),
        Measure(
            id="false_omission_rate",
            name=msg("False omission rate"),
            names={"agreement": msg("Disagreement on cleared cases")},
            other_names=msg("FOR"),
            question=msg("Of the cases predicted “{negative}”, how many are misses?"),
            formula=FN / CLEARED.formula,
            needs=(CLEARED,),
            interval=proportion,
            reading=_OF_CLEARED,
            matters=_CLEARED_IS_FINAL,
            misleads=_RARITY_FLATTERS,
        ),
    ),
)
