"""What is said of a result that has no finding: how far it is above the baseline, and how it errs."""

from fractions import Fraction

from confusion_gui.core.message import Message, Share, joined, msg, msg_n
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard

_RARE = Fraction(1, 5)


def plain_verdict(card: Scorecard, no_answers: int) -> tuple[Message, Message]:
    """The headline and the detail. `no_answers` are the cases with no answer that the scorecard counts."""
    sizes = [size.actual for size in card.sizes]
    if not isinstance(card, MatrixScorecard) and min(sizes) < _RARE * sum(sizes):
        detail = msg("Accuracy is {accuracy}, but always answering “{commoner}” would already score {baseline}.")
        return _found_and_price(card, no_answers), joined(against_baseline(card, detail), counting(no_answers))
    points = 100 * (card.exact("accuracy") - card.exact("baseline_accuracy"))
    headline = msg("Accuracy is {accuracy}, {points} percentage points above the baseline", points=points)
    return headline, msg(
        "Always answering “{commoner}” would score {baseline}. {errors}", errors=errors(card, no_answers)
    )


def against_baseline(card: Scorecard, sentence: Message) -> Message:
    """The sentence with its {accuracy} and {baseline} filled in, and the scorecard's own placeholders."""
    return card.phrase(sentence).bind(accuracy=card.share("accuracy"), baseline=card.share("baseline_accuracy"))


def _found_and_price(card: Scorecard, no_answers: int) -> Message:
    """The headline where one class is rare, and accuracy would say little."""
    is_positive = card.counts.weighted.positives < card.counts.weighted.negatives
    counts, rare = (card.counts, card.names.positive) if is_positive else (card.counts.swapped(), card.names.negative)
    if no_answers:  # those count as errors, but were given neither answer
        of_rare, of_rest = map(card.share, ("recall", "specificity")[:: 1 if is_positive else -1])
        return msg("It counts as right on {of_rare} of “{rare}”, and on {of_rest} of the rest").bind(
            of_rare=of_rare, of_rest=of_rest, rare=rare
        )
    if counts.is_weighted:
        found, wrongly = map(card.share, ("recall", "fpr") if is_positive else ("specificity", "fnr"))
        headline = msg("By weight, it finds {found} of “{rare}”, and gives that answer for {wrongly} of the rest")
        return headline.bind(found=found, wrongly=wrongly, rare=rare)
    if is_positive:
        headline = msg_n(
            "It finds {found} of {cases} “{rare}”, at the price of {n} false alarm",
            "It finds {found} of {cases} “{rare}”, at the price of {n} false alarms",
            counts.fp,
        )
    else:  # "false alarm" would name the other cell
        headline = msg_n(
            "It finds {found} of {cases} “{rare}”, and wrongly gives that answer {n} time",
            "It finds {found} of {cases} “{rare}”, and wrongly gives that answer {n} times",
            counts.fp,
        )
    return headline.bind(found=counts.tp, cases=counts.positives, rare=rare)


def counting(no_answers: int) -> Message | None:
    """A sentence on the cases with no answer that a figure counts, if there are any."""
    sentence = msg_n("This counts {n} case with no answer.", "This counts {n} cases with no answer.", no_answers)
    return sentence if no_answers else None


def errors(card: Scorecard, no_answers: int) -> Message:
    """A sentence on the commonest kind of error."""
    if sentence := counting(no_answers):  # a case with no answer is neither flagged nor cleared
        return sentence
    if card.exact("accuracy") == 1:
        return card.phrase(_no_errors(card))
    if card.evidence.counts.is_weighted:
        return _weighted_errors(card)
    if isinstance(card, MatrixScorecard):
        actual, predicted, count = card.matrix.commonest_errors(1)[0]
        return msg_n(
            "No error is commoner than “{actual}” taken for “{predicted}”: {n} case.",
            "No error is commoner than “{actual}” taken for “{predicted}”: {n} cases.",
            count,
            actual=card.labels[actual],
            predicted=card.labels[predicted],
        )
    counts = card.counts
    if counts.fn > counts.fp:
        return card.phrase(msg("Most errors are misses: of {positives} actually “{positive}”, the model misses {fn}."))
    if counts.fp > counts.fn:
        return card.phrase(
            msg("Most errors are false alarms: of {negatives} actually “{negative}”, the model flags {fp}.")
        )
    return card.phrase(msg("Misses and false alarms are equally many: {fn} each."))


def _no_errors(card: Scorecard) -> Message:
    if card.evidence.counts.fn or card.evidence.counts.fp:
        return msg("Every error has a weight of 0.")
    if card.subject:
        return msg("No error here involves “{positive}”. Errors among the other classes are not counted.")
    return msg("The model makes no errors on these cases.")


def _weighted_errors(card: Scorecard) -> Message:
    if isinstance(card, MatrixScorecard):
        actual, predicted = (card.labels[each] for each in card.matrix.weighted.commonest_errors(1)[0][:2])
        return msg("No error weighs more than “{actual}” taken for “{predicted}”.", actual=actual, predicted=predicted)
    weights = card.counts.weighted
    share = Share(Fraction(weights.fn, weights.fn + weights.fp))
    return msg("By weight, misses are {share} of the errors.", share=share)
