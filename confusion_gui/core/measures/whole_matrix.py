"""The measures of a whole matrix, in which no class is positive. Their values equal scikit-learn's defaults."""

from dataclasses import replace

from confusion_gui.core.formula import Term, Variable, root, square
from confusion_gui.core.intervals import mcc_kappa
from confusion_gui.core.measures import overall, ranking, raters, summary
from confusion_gui.core.measures.measure import Measure, Topic, Total
from confusion_gui.core.measures.terms import ONE
from confusion_gui.core.message import msg

_TWO_CLASSES = {each.id: each for topic in (overall.TOPIC, summary.TOPIC) for each in topic.measures}

_CASES = Variable("cases", msg("Cases"))
_RIGHT = Variable("right", msg("Right answers"))
_CLASSES = Variable("classes", msg("Classes"))
_RECALLS = Variable("recall_sum", msg("Sum of recalls"))
_PRODUCTS = Variable("margin_products", msg("Sum of actual × predicted"))
_CHANCE = Term(msg("Chance agreement"), _PRODUCTS / square(_CASES))
_ACTUAL_SPREAD = Total(
    square(_CASES) - Variable("actual_squares", msg("Sum of actual²")), msg("every case is actually “{commoner}”")
)
_PREDICTED_SPREAD = Total(
    square(_CASES) - Variable("predicted_squares", msg("Sum of predicted²")), msg("every case got the same answer")
)
_RANKED = Total(Variable("ranked_classes", msg("Classes")), msg("the scored cases are all of one class"))
_EQUAL_VOICE = msg("small classes matter as much as large ones.")
_SMALL_CLASSES = msg("some classes have few cases: each of those moves it as much as the largest class does.")

TOPICS = (
    Topic(
        overall.TOPIC.question,
        (
            replace(
                _TWO_CLASSES["accuracy"],
                formula=_RIGHT / _CASES,
                needs=(),
                matters=msg("the classes are about equally common, and all errors cost about the same."),
                misleads=msg("one class is far commoner than the others: always answering it then scores well."),
            ),
            replace(
                _TWO_CLASSES["baseline_accuracy"],
                question=msg("What accuracy comes from always answering the largest class?"),
                formula=Variable("largest", msg("Largest class")) / _CASES,
                needs=(),
                range=(0, 1),
                misleads=msg("used to dismiss a model that is good at the small classes."),
            ),
            replace(
                _TWO_CLASSES["balanced_accuracy"],
                other_names=msg("mean recall of the classes that have cases"),
                question=msg("How often would the model be right if all classes were equally common?"),
                formula=_RECALLS / Variable("actual_classes", msg("Classes with cases")),
                needs=(),
                interval=None,
                reading=msg("With each class given equal weight, the model scores {value}. Guessing scores {guess}."),
                matters=_EQUAL_VOICE,
                misleads=_SMALL_CLASSES,
            ),
        ),
    ),
    Topic(
        msg("How well does it do on the average class?"),
        (
            Measure(
                id="macro_precision",
                name=msg("Macro precision"),
                names={"clinical": msg("Mean PPV"), "agreement": msg("Mean agreement on flagged cases")},
                question=msg("Of the cases predicted to be a class, how many really are, on average over the classes?"),
                formula=Variable("precision_sum", msg("Sum of precisions")) / _CLASSES,
                needs=(),
                interval=None,
                reading=msg("The mean precision of the classes is {value}. One that is never predicted counts as 0."),
                matters=_EQUAL_VOICE,
                misleads=_SMALL_CLASSES,
            ),
            Measure(
                id="macro_recall",
                name=msg("Macro recall"),
                names={"clinical": msg("Mean sensitivity"), "agreement": msg("Mean positive agreement")},
                question=msg("Of the cases of a class, how many did the model find, on average over the classes?"),
                formula=_RECALLS / _CLASSES,
                needs=(),
                interval=None,
                reading=msg("The mean recall of the classes is {value}. One that is only ever predicted counts as 0."),
                matters=_EQUAL_VOICE,
                misleads=_SMALL_CLASSES,
            ),
            Measure(
                id="macro_f1",
                name=msg("Macro F1"),
                names={"clinical": msg("Mean F1"), "agreement": msg("Mean specific agreement")},
                question=msg("Are precision and recall both high, on average over the classes?"),
                formula=Variable("f1_sum", msg("Sum of F1 scores")) / _CLASSES,
                needs=(),
                interval=None,
                reading=msg("The mean F1 of the classes is {value}."),
                matters=_EQUAL_VOICE,
                misleads=_SMALL_CLASSES,
            ),
        ),
    ),
    Topic(
        summary.TOPIC.question,
        (
            replace(
                _TWO_CLASSES["kappa"],
                formula=(Term(msg("Accuracy"), _RIGHT / _CASES) - _CHANCE) / (ONE - _CHANCE),
                needs=(_ACTUAL_SPREAD,),
                interval=mcc_kappa.whole_matrix_kappa,
                misleads=msg("one class holds nearly all the cases: it can be low though nearly every case agrees."),
            ),
            *raters.WEIGHTED_KAPPAS,
            raters.WHOLE_MATRIX_AC1,
            replace(
                _TWO_CLASSES["mcc"],
                other_names=msg("MCC"),
                formula=(_RIGHT * _CASES - _PRODUCTS) / root(_ACTUAL_SPREAD.formula * _PREDICTED_SPREAD.formula),
                needs=(_ACTUAL_SPREAD, _PREDICTED_SPREAD),
                interval=None,
                matters=msg("one figure must stand for the whole matrix, and the classes differ in size."),
                misleads=msg("compared between data sets whose classes have other sizes."),
            ),
        ),
    ),
    Topic(
        ranking.TOPIC.question,
        (
            Measure(
                id="macro_roc_auc",
                name=msg("Macro ROC AUC"),
                other_names=msg("one-against-the-rest AUC"),
                question=msg("How well does a class’s score set it apart from the rest, on average over the classes?"),
                formula=Variable("auc_sum", msg("Sum of AUCs")) / _RANKED.formula,
                needs=(_RANKED,),
                needs_scores=True,
                is_share=False,
                interval=None,
                reading=msg("The mean AUC is {value}, where a random order gives 0.5 and a perfect one 1."),
                matters=msg("the scores will be used, and not only the class with the highest."),
                misleads=msg("there are many classes: it can be high while most answers are wrong."),
            ),
        ),
    ),
)
