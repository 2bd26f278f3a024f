"""Measures that weigh both kinds of error in one number."""

from confusion_gui.core.formula import Term, Variable, root, square
from confusion_gui.core.intervals import mcc_kappa, proportions
from confusion_gui.core.measures.measure import Measure, Topic, Total
from confusion_gui.core.measures.raters import AC1
from confusion_gui.core.measures.terms import (
    CASES,
    CLEARED,
    FLAGGED,
    FN,
    FP,
    MARGINS,
    NEGATIVES,
    ONE,
    POSITIVES,
    TN,
    TP,
    TWO,
    accuracy,
    false_alarm_rate,
    precision,
    recall,
)
from confusion_gui.core.message import msg

HARMONIC_MEAN = Term(msg("Harmonic mean"), TWO * precision * recall / (precision + recall))
PLAIN_AVERAGE = Term(msg("Plain average"), (precision + recall) / TWO)

_INVOLVED = Total(TP + FP + FN, msg("no case is, or was predicted, “{positive}”"))
_BETA_SQUARED = square(Variable("beta", "β"))
_WEIGHTED_HITS = (ONE + _BETA_SQUARED) * TP
_CHANCE = Term(
    msg("Chance agreement"),
    (POSITIVES.formula * FLAGGED.formula + NEGATIVES.formula * CLEARED.formula) / square(CASES.formula),
)
_IGNORES_TN = msg("rightly answering “{negative}” matters too: TN is not in the formula.")
_AGAINST_GUESSING = msg("The model scores {value}, where guessing scores 0 and a perfect model 1.")

TOPIC = Topic(
    msg("How good is it, in one number?"),
    (
        Measure(
            id="f1",
            name=msg("F1"),
            other_names=msg("F-score, F-measure, Dice coefficient"),
            question=msg("Are precision and recall both high?"),
            formula=TWO * TP / (TWO * TP + FP + FN),
            other_forms=(HARMONIC_MEAN, PLAIN_AVERAGE),
            needs=(_INVOLVED,),
            interval=proportions.f1,
            reading=msg(
                "For “{positive}”, F1 is {value}. As the harmonic mean of precision and recall, "
                "it stays near the weaker of the two."
            ),
            matters=msg("“{positive}” is rare, and misses and false alarms both count."),
            misleads=_IGNORES_TN,
        ),
        Measure(
            id="f_beta",
            name=msg("F-beta"),
            other_names=msg("weighted F-score"),
            question=msg("Are precision and recall both high, if recall matters {beta} times as much?"),
            formula=_WEIGHTED_HITS / (_WEIGHTED_HITS + _BETA_SQUARED * FN + FP),
            needs=(_INVOLVED,),
            interval=proportions.f_beta,
            reading=msg("With β = {beta}, the model scores {value} for “{positive}”."),
            matters=msg("one error is worse than the other: β above 1 favours recall, and below 1 precision."),
            misleads=_IGNORES_TN,
        ),
        Measure(
            id="youden",
            name=msg("Youden index"),
            other_names=msg("informedness, Youden’s J"),
            question=msg("How much more often are “{positive}” cases flagged than “{negative}” ones?"),
            formula=recall - false_alarm_rate,
            needs=(POSITIVES, NEGATIVES),
            range=(-1, 1),
            is_share=False,
            interval=proportions.youden,
            reading=_AGAINST_GUESSING,
            matters=msg("comparing tests or thresholds without regard to prevalence."),
            misleads=msg("a miss and a false alarm have very different costs."),
        ),
        Measure(
            id="mcc",
            name=msg("Matthews correlation"),
            other_names=msg("MCC, phi coefficient"),
            question=msg("How closely do the predictions follow the truth?"),
            formula=(TP * TN - FP * FN)
            / root(FLAGGED.formula * POSITIVES.formula * NEGATIVES.formula * CLEARED.formula),
            needs=MARGINS,
            range=(-1, 1),
            is_share=False,
            interval=mcc_kappa.mcc,
            reading=_AGAINST_GUESSING,
            matters=msg("all four cells count: it is high only if the model does well on both classes."),
            misleads=msg("compared between data sets with different prevalence."),
        ),
        Measure(
            id="kappa",
            name=msg("Cohen’s kappa"),
            other_names=msg("chance-corrected agreement"),
            question=msg("How far beyond chance do the predictions agree with the truth?"),
            formula=(accuracy - _CHANCE) / (ONE - _CHANCE),
            needs=MARGINS,
            range=(-1, 1),
            is_share=False,
            interval=mcc_kappa.kappa,
            reading=_AGAINST_GUESSING,
            matters=msg("two raters or tests are compared, and neither is the truth."),
            misleads=msg("one class is rare: it can be low though nearly every case agrees."),
        ),
        AC1,
    ),
)
