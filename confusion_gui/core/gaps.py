"""Cases that a result leaves out for want of a prediction or a match, and what they could do to it."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, Share, msg
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard

MANY_LEFT_OUT = Fraction(1, 20)


class Gaps(NamedTuple):
    positives: int = 0
    others: int = 0  # the negatives; in a whole matrix, the cases of every class
    unmatched: int = 0  # predictions whose truth is unknown


def _known(document: Document) -> Counter[int]:
    """By class, the cases that the model on show should have predicted. Other models' own rows are not among them."""
    cases, model = document.cases, document.model
    own = cases.tally.actual_totals if cases.paired else cases.models[model].own_totals
    return (own or cases.tally.matrices[model].actual_totals) + Counter(cases.unpredicted)


def gaps_of(document: Document, card: Scorecard) -> Gaps:
    """The gaps in the scorecard of the model on show."""
    cases, known = document.cases, _known(document)
    lost = known.total() - card.total
    if document.scope == "all_classes":
        return Gaps(0, lost, cases.unmatched)
    positive = document.positive
    positives = known[positive] - card.counts.positives
    return Gaps(positives, lost - positives, cases.unmatched)


def most_left_out(card: Scorecard, gaps: Gaps) -> tuple[Fraction, Message]:
    """The largest share that is left out, of all the cases or of either class, and the same in words."""
    lost = sum(gaps)
    shares = [
        (lost, card.total + lost, msg("{lost} of {cases} cases have no prediction or no match, and are left out"))
    ]
    if not isinstance(card, MatrixScorecard):
        counts, names = card.counts, card.names
        of_class = msg("{lost} of {cases} “{name}” cases have no prediction, and are left out")
        shares.append((gaps.positives, counts.positives + gaps.positives, of_class.bind(name=names.positive)))
        if not card.subject:
            shares.append((gaps.others, counts.negatives + gaps.others, of_class.bind(name=names.negative)))
    return _largest(shares)


def most_unscored(document: Document) -> tuple[Fraction, Message]:
    """As `most_left_out`, for measures of the scores: a case may have an answer and yet no score."""
    known = _known(document)
    shares = [(0, 0, msg("{lost} of {cases} cases have no score"))]
    for column in document.columns_of(document.model):
        scored, own, cases = column.counts_at(0), known[column.speaks_for], known.total()
        shares.append((cases - scored.total, cases, shares[0][2]))
        if document.scope != "all_classes":
            of_class, names = (
                msg("{lost} of {cases} “{name}” cases have no score"),
                document.cases.names(column.speaks_for),
            )
            shares.append((own - scored.positives, own, of_class.bind(name=names.positive)))
            shares.append((cases - own - scored.negatives, cases - own, of_class.bind(name=names.negative)))
    return _largest(shares)


def _largest(shares: list[tuple[int, int, Message]]) -> tuple[Fraction, Message]:
    lost, cases, text = max(shares, key=lambda share: Fraction(share[0], share[1] or 1))
    return Fraction(lost, cases or 1), text.bind(lost=lost, cases=cases)


def worst_case(card: Scorecard, gaps: Gaps) -> Message:
    """What the result would be if every case that is left out were wrong."""
    if card.evidence.counts.is_weighted:
        return msg("Their weights are left out too, so the result may not stand for the whole population.")
    worst = Share(card.exact("accuracy") * Fraction(card.total, card.total + sum(gaps)))
    if isinstance(card, MatrixScorecard) or not (card.counts.positives and card.counts.negatives):
        sentence = msg("If they were all wrong, accuracy would be {worst}, not {accuracy}.")
        return sentence.bind(worst=worst, accuracy=card.share("accuracy"))
    if gaps.unmatched:  # they could all be of either class
        sentence = msg(
            "If all that are left out were wrong, accuracy would be {worst}. "
            "Recall could fall to {recall}, or specificity to {specificity}."
        )
    else:
        sentence = msg(
            "If all that are left out were wrong, recall would be {recall}, specificity {specificity} "
            "and accuracy {worst}."
        )
    counts = card.counts
    return sentence.bind(
        recall=Share(Fraction(counts.tp, counts.positives + gaps.positives + gaps.unmatched)),
        specificity=Share(Fraction(counts.tn, counts.negatives + gaps.others + gaps.unmatched)),
        worst=worst,
    )
