"""Agreement beyond chance, where kappa alone misleads: AC1 for a rare class, and weighted kappa for ordered ones."""

from dataclasses import replace

from confusion_gui.core.formula import Term, Variable, square
from confusion_gui.core.intervals import raters
from confusion_gui.core.measures.measure import Measure, Total
from confusion_gui.core.measures.terms import CASES, FLAGGED, ONE, POSITIVES, TWO, accuracy
from confusion_gui.core.message import Message, msg

_SHARE = Term(msg("Mean positive share"), (POSITIVES.formula + FLAGGED.formula) / (TWO * CASES.formula))
_CHANCE = Term(msg("Chance agreement"), TWO * _SHARE * (ONE - _SHARE))

AC1 = Measure(
    id="ac1",
    name=msg("Gwet’s AC1"),
    other_names=msg("first-order agreement coefficient"),
    question=msg("How far do the two sides agree, beyond what labelling some cases at random would give?"),
    formula=(accuracy - _CHANCE) / (ONE - _CHANCE),
    needs=(CASES,),
    range=(-1, 1),
    is_share=False,
    interval=raters.ac1,
    reading=msg("AC1 is {value}, where full agreement gives 1."),
    matters=msg("one class is rare, so that kappa is low though nearly every case agrees."),
    misleads=msg("taken for skill: always giving the common answer scores well. Read it beside kappa."),
)

_CASES = Variable("cases", msg("Cases"))
_ALIKE = Term(msg("Accuracy"), Variable("right", msg("Right answers")) / _CASES)
_CHANCE_OF_MANY = Term(
    msg("Chance agreement"),
    (ONE - Variable("share_squares", msg("Sum of mean shares²"))) / (Variable("categories", msg("Classes")) - ONE),
)
WHOLE_MATRIX_AC1 = replace(AC1, formula=(_ALIKE - _CHANCE_OF_MANY) / (ONE - _CHANCE_OF_MANY), needs=())


def _weighted_kappa(kind: str, power: int, name: Message, steps: Message, question: Message) -> Measure:
    observed = Variable(f"observed_steps_{power}", msg("{steps}, over the cases", steps=steps))
    expected = Variable(f"expected_steps_{power}", msg("{steps}, over all pairings", steps=steps))
    seen = Term(msg("Disagreement seen"), observed / _CASES)
    by_chance = Term(msg("Disagreement by chance"), expected / square(_CASES))
    return Measure(
        id=f"kappa_{kind}",
        name=name,
        question=question,
        formula=ONE - seen / by_chance,
        needs=(Total(expected, msg("every label is “{commoner}”")),),
        needs_order=True,
        range=(-1, 1),
        is_share=False,
        interval=raters.weighted_kappa(power),
        reading=msg("It is {value}, where chance gives 0 and full agreement 1."),
        matters=msg("the classes have an order, as grades do, and a near miss is better than a far one."),
        misleads=msg("the classes are numbered only for short, and have no real order."),
    )


WEIGHTED_KAPPAS = (
    _weighted_kappa(
        "linear",
        1,
        msg("Linear weighted kappa"),
        msg("Steps apart"),
        msg("How far beyond chance do the two sides agree, if two steps apart is twice as bad as one?"),
    ),
    _weighted_kappa(
        "quadratic",
        2,
        msg("Quadratic weighted kappa"),
        msg("Steps apart²"),
        msg("How far beyond chance do the two sides agree, if two steps apart is four times as bad as one?"),
    ),
)
