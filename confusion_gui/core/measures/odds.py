"""How far an answer moves the odds, whatever they were before."""

import math

from confusion_gui.core.intervals import ratios
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.measures.terms import (
    CLEARED,
    FLAGGED,
    FN,
    FP,
    MARGINS,
    NEGATIVES,
    POSITIVES,
    TN,
    TP,
    false_alarm_rate,
    miss_rate,
    recall,
    specificity,
)
from confusion_gui.core.message import msg

TOPIC = Topic(
    msg("How far does an answer move the odds?"),
    (
        Measure(
            id="lr_pos",
            name=msg("Positive likelihood ratio"),
            other_names=msg("LR+"),
            question=msg("How much does the answer “{positive}” change the odds of “{positive}”?"),
            formula=recall / false_alarm_rate,
            needs=(POSITIVES, NEGATIVES, FLAGGED),
            when_infinite=msg("there was no false alarm"),
            range=(0, math.inf),
            is_share=False,
            interval=ratios.lr_pos,
            reading=msg("The answer “{positive}” multiplies the odds of “{positive}” by {value}."),
            matters=msg("ruling a condition in for one person, whose odds before the test are known."),
            misleads=msg("there are few false alarms: one more or fewer then changes it greatly."),
        ),
        Measure(
            id="lr_neg",
            name=msg("Negative likelihood ratio"),
            other_names=msg("LR−"),
            question=msg("How much does the answer “{negative}” change the odds of “{positive}”?"),
            formula=miss_rate / specificity,
            needs=(POSITIVES, NEGATIVES, CLEARED),
            when_infinite=msg("no case was rightly predicted “{negative}”"),
            range=(0, math.inf),
            is_share=False,
            interval=ratios.lr_neg,
            reading=msg("The answer “{negative}” multiplies the odds of “{positive}” by {value}."),
            matters=msg("ruling a condition out: the nearer to 0, the better."),
            misleads=msg("there are few misses: one more or fewer then changes it greatly."),
        ),
        Measure(
            id="dor",
            name=msg("Diagnostic odds ratio"),
            other_names=msg("DOR"),
            question=msg("How do the odds of being flagged compare between “{positive}” and “{negative}” cases?"),
            formula=TP * TN / (FP * FN),
            needs=MARGINS,
            when_infinite=msg("at least one kind of error never occurred"),
            range=(0, math.inf),
            is_share=False,
            interval=ratios.dor,
            reading=msg(
                "Among “{positive}” cases, the odds of being flagged are {value} times those among “{negative}”."
            ),
            matters=msg("pooling studies that used different thresholds."),
            misleads=msg("choosing a test: very different mixes of misses and false alarms give the same ratio."),
        ),
    ),
)
