"""How often is the model right?"""

from confusion_gui.core.formula import larger
from confusion_gui.core.intervals import proportions
from confusion_gui.core.measures.measure import Measure, Topic
from confusion_gui.core.measures.terms import ACCURACY, CASES, NEGATIVES, POSITIVES, TWO, recall, specificity
from confusion_gui.core.message import msg, msg_forms

TOPIC = Topic(
    msg("How often is the model right?"),
    (
        Measure(
            id="accuracy",
            name=msg("Accuracy"),
            names={"agreement": msg("Overall agreement")},
            other_names=msg("share correct"),
            question=msg("Of all the cases, how many did the model get right?"),
            formula=ACCURACY,
            needs=(CASES,),
            interval=proportions.proportion,
            reading=msg_forms(
                "There is {n} case. The model got {right} right and {wrong} wrong.",
                "There are {n} cases. The model got {right} right and {wrong} wrong.",
            ),
            matters=msg("the classes are about equally common, and both kinds of error cost about the same."),
            misleads=msg("one class is rare: always giving the common answer then scores well with no model at all."),
        ),
        Measure(
            id="baseline_accuracy",
            name=msg("Baseline accuracy"),
            names={"agreement": msg("Baseline agreement")},
            other_names=msg("no-information rate"),
            question=msg("What accuracy comes from always answering the larger class?"),
            formula=larger(POSITIVES.formula, NEGATIVES.formula) / CASES.formula,
            needs=(CASES,),
            needs_answers=False,
            picks_a_class=True,
            range=(0.5, 1),
            interval=None,
            reading=msg("Always answering “{commoner}” would score {value}, with no model at all."),
            matters=msg("judging accuracy: this is the figure to beat."),
            misleads=msg("used to dismiss a screening test, which can be useful with an accuracy below it."),
        ),
        Measure(
            id="balanced_accuracy",
            name=msg("Balanced accuracy"),
            names={"agreement": msg("Balanced agreement")},
            other_names=msg("mean recall of the two classes"),
            question=msg("How often would the model be right if both classes were equally common?"),
            formula=(recall + specificity) / TWO,
            needs=(POSITIVES, NEGATIVES),
            interval=proportions.balanced_accuracy,
            reading=msg("With both classes given equal weight, the model scores {value}. Guessing scores 50%."),
            matters=msg("one class is much rarer than the other, and both matter."),
            misleads=msg("“{positive}” is very rare: it can be high while most alarms are false."),
        ),
        Measure(
            id="prevalence",
            name=msg("Prevalence"),
            other_names=msg("base rate"),
            question=msg("How many of the cases are actually “{positive}”?"),
            formula=POSITIVES.formula / CASES.formula,
            needs=(CASES,),
            needs_answers=False,
            interval=proportions.proportion,
            reading=msg("The class “{positive}” makes up {value} of the cases: {positives} of {total}."),
            matters=msg("reading accuracy and the predictive values, which all move with it."),
            misleads=msg("the cases were picked by class, as in a case-control study or a balanced test set."),
        ),
    ),
)
