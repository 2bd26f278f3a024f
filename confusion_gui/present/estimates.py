"""An estimate's value, counts and interval as short texts, the same in the window and in every report."""

from typing import TYPE_CHECKING

from confusion_gui.core.estimate import Estimate, Value
from confusion_gui.core.message import Share, Text, msg
from confusion_gui.present import numbers
from confusion_gui.present.translation import show, tr

if TYPE_CHECKING:
    from confusion_gui.core.classes import Classes


_SURNAMES = ("Matthews", "Youden")


def in_mid_sentence(name: Text) -> str:
    """A text that starts with a measure's name, in lower case unless that is an acronym or a person's."""
    text = show(name)
    word = text.partition(" ")[0]
    return text[0].lower() + text[1:] if word.isalpha() and word.istitle() and word not in _SURNAMES else text


def figure(number: numbers.Real | None, *, is_share: bool = True) -> str:
    if number is None:
        return tr("undefined")
    return numbers.percent(number) if is_share else numbers.decimal(number)


def spread_text(sd: float, *, is_share: bool) -> str:
    return tr("{value} points", value=numbers.decimal(100 * sd)) if is_share else numbers.decimal(sd)


def result_text(value: Value, *, is_share: bool) -> str:
    return tr("infinite") if value.state == "infinite" else figure(value.exact, is_share=is_share)


def value_text(estimate: Estimate) -> str:
    return result_text(estimate.result, is_share=estimate.measure.is_share)


def basis_text(estimate: Estimate) -> str:
    """What the value rests on: "1 of 10", "2 ÷ 13", or why there is no value."""
    if estimate.reason is not None:
        return show(estimate.reason)
    if estimate.evidence.counts.is_weighted:
        rows = estimate.of_rows and estimate.of_rows.parts
        return tr("weighted; {part} of {whole} rows", part=rows[0], whole=rows[1]) if rows else tr("weighted")
    if estimate.parts is None:
        return ""
    part, whole = estimate.parts
    if estimate.measure.counts_cases:
        return tr("{part} of {whole}", part=part, whole=whole)
    return f"{numbers.count(part)} ÷ {numbers.count(whole)}"


def limits_text(estimate: Estimate, *, compact: bool = False) -> str:
    """The limits, as in "1.8 to 40.4%", or "1.8–40.4%" where compact; empty where there is no interval."""
    if estimate.interval is None:
        return ""
    if estimate.interval.limits is None:
        return tr("none for these counts")
    is_share = estimate.measure.is_share
    for extra in range(3):  # with millions of cases, the usual digits would show the two limits alike
        low, high = (
            numbers.percent(limit, 1 + extra) if is_share else numbers.decimal(limit, 3 + extra)
            for limit in estimate.interval.limits
        )
        if low != high:
            break
    if low == high and low[0] in "<>":
        return low
    low = low.removesuffix("%")
    return f"{low}–{high}" if compact and is_share else tr("{low} to {high}", low=low, high=high)


def level_text(level: numbers.Real) -> str:
    return tr("{level} CI", level=Share(level, in_full=True))


def method_text(estimate: Estimate) -> str:
    return show(estimate.interval.method.name) if estimate.interval else show(estimate.why_no_interval or "")


def interval_text(estimate: Estimate, *, compact: bool = False) -> str:
    """The interval, as in "95% CI 1.8 to 40.4%, Wilson"; the compact form leaves out the method."""
    if estimate.why_no_interval:
        return tr("No interval") if compact else tr("No interval: {reason}", reason=estimate.why_no_interval)
    if estimate.interval is None:
        return ""
    gap = " " if estimate.interval.limits else ": "
    text = level_text(estimate.evidence.options.level) + gap + limits_text(estimate, compact=compact)
    return text if compact else f"{text}, {method_text(estimate)}"


def overall_accuracy(classes: "Classes") -> str:
    accuracy = classes.accuracy
    details = "; ".join(filter(None, (basis_text(accuracy), interval_text(accuracy))))
    value = f"{value_text(accuracy)} ({details})" if details else value_text(accuracy)
    return tr("Accuracy over all classes is {value}.", value=value)


def _details(estimate: Estimate, *, with_method: bool) -> str:
    fraction = "/".join(map(numbers.count, estimate.parts)) if estimate.parts and estimate.measure.counts_cases else ""
    basis = basis_text(estimate) if estimate.evidence.counts.is_weighted or estimate.value is None else fraction
    limits = f"{level_text(estimate.evidence.options.level)} {limits_text(estimate)}" * (estimate.low is not None)
    return "; ".join(filter(None, (basis, interval_text(estimate) if with_method else limits)))


def in_brackets(estimate: Estimate) -> str:
    """The value, then its counts and interval: "63.4% (26/41; 95% CI 48.1 to 76.4%)"."""
    details = _details(estimate, with_method=False)
    return f"{value_text(estimate)} ({details})" if details else value_text(estimate)


def sentence_for_paper(estimate: Estimate) -> str:
    if estimate.state == "undefined":
        return show(estimate.phrase.about_subject(estimate.reading))
    details = _details(estimate, with_method=True)
    statement = tr("{measure} was {value}", measure=estimate.measure.name, value=value_text(estimate))
    if "prevalence" in estimate.measure.variables:
        statement = show(estimate.phrase(msg("{statement} at a prevalence of {prevalence}", statement=statement)))
    elif "beta" in estimate.measure.variables:
        statement = show(estimate.phrase(msg("{statement} with β = {beta}", statement=statement)))
    if subject := estimate.phrase.subject:
        statement = tr("{subject}: {detail}", subject=subject, detail=statement)
    return f"{statement} ({details})" if details else statement
