"""The comparison of two models in words and as a table, for the window and every report."""

from collections.abc import Iterable
from fractions import Fraction

from confusion_gui.core.comparison import Comparison, PairedTest
from confusion_gui.core.message import Message, PValue, Share, msg
from confusion_gui.present import numbers
from confusion_gui.present.estimates import level_text
from confusion_gui.present.tables import Row, Table
from confusion_gui.present.translation import show, tr, tr_n


def conclusion(comparison: Comparison) -> str:
    """What the paired tests come to, or why there are none."""
    return show(comparison.first.phrase.about_subject(_conclusion(comparison)))


def _conclusion(comparison: Comparison) -> Message:
    if not comparison.is_paired:
        return msg("There is no paired test: nothing says which cases each model got right.")
    if comparison.shared_cases and comparison.why_untested:
        return msg("There is no paired test, as {reason}.", reason=comparison.why_untested)
    if not comparison.tests:
        return msg("No row was scored by every model, so they cannot be compared.")
    deciding = [comparison.tests[each] for each in comparison.deciding if each in comparison.tests]
    leads = [test for test in deciding if test.ahead]
    level = _in_a_sentence(test for test in deciding if not test.ahead)
    names = [comparison.first.name, comparison.second.name]
    if not leads:
        sentence = msg("On {measures}, these cases do not show that “{first}” or “{second}” is ahead.")
        return sentence.bind(measures=level, first=names[0], second=names[1])
    leader, other = names if leads[0].ahead == "first" else reversed(names)
    if comparison.outcome == "trade_off":
        sentence = msg("A trade-off: “{leader}” is ahead on {won}, and “{other}” on {lost}.")
        sentence = sentence.bind(won=_in_a_sentence(leads[:1]), lost=_in_a_sentence(leads[1:]))
    elif comparison.outcome == "undecided" and len(deciding) == 1:
        sentence = msg("“{leader}” is ahead on {won}, but with cases of one class only, neither is shown to be better.")
    elif comparison.outcome == "undecided":
        sentence = msg(
            "“{leader}” is ahead on {won}, but at a threshold chosen on these rows. "
            "Without a lead in AUC too, neither is shown to be better."
        )
    elif level:
        sentence = msg("“{leader}” is better than “{other}”: ahead on {won}, and not shown to be behind on {level}.")
    else:
        sentence = msg("“{leader}” is better than “{other}”: ahead on {won}.")
    return sentence.bind(leader=leader, other=other, won=_in_a_sentence(leads), level=level)


def _in_a_sentence(tests: Iterable[PairedTest]) -> str:
    """The names of at most two tests' measures, as in "recall and specificity"."""
    names = [show(test.name).lower() for test in tests]
    return tr("{first} and {second}", first=names[0], second=names[1]) if len(names) > 1 else "".join(names)


def overlap_text(comparison: Comparison) -> str:
    """How many cases only one of the two gets right; empty where there is no paired test."""
    if comparison.disagreement is None:
        return ""
    return tr_n(
        "On the {n} case that every model scored, only “{first}” is right on {only_first}, "
        "and only “{second}” on {only_second}.",
        "On the {n} cases that every model scored, only “{first}” is right on {only_first}, "
        "and only “{second}” on {only_second}.",
        comparison.disagreement.cases,
        first=comparison.first.name,
        second=comparison.second.name,
        only_first=comparison.disagreement.only_first_right,
        only_second=comparison.disagreement.only_second_right,
    )


def _leader(comparison: Comparison, test: PairedTest) -> str:
    if test.ahead:
        return f"“{show(comparison.name_of(test.ahead))}”"
    if test.withheld:
        return tr("not judged: {reason}", reason=test.withheld)
    is_borderline = test.leaves_out_zero or (test.p is not None and test.p < test.alpha)
    return tr("borderline") if is_borderline else tr("not shown")


def _brief(number: Fraction, test: PairedTest) -> str:
    """Three significant figures, or two of a difference that is small for its kind."""
    return numbers.decimal(number, 2 if abs(number) < (1 if test.is_share else 0.1) else 3)


def tests_table(comparison: Comparison) -> Table:
    """A row for each paired test, under its measure's name."""

    def row(test: PairedTest) -> Row:
        scale = 100 if test.is_share else 1
        value, low, high = (
            _brief(scale * Fraction(each), test) for each in (test.value, *(test.interval.limits or (0, 0)))
        )
        return (
            show(test.name),
            tr("{value} points", value=value) if test.is_share else value,
            tr("{low} to {high}", low=low, high=high) if test.interval.limits else "",
            "" if test.p is None else show(PValue(test.p)),
            _leader(comparison, test),
        )

    level = level_text(comparison.document.options.level)
    headings = (tr("Measure"), tr("Difference"), level, tr("Paired test"), tr("Ahead"))
    return Table(headings, list(map(row, comparison.tests.values())), frozenset({1, 2, 3}))


def tests_note(comparison: Comparison) -> str:
    """How the table of paired tests was worked out; empty where there are none."""
    if not comparison.tests:
        return ""
    sentences = [
        tr(
            "Each difference is “{first}” minus “{second}”. Shares have Tango’s interval and the mid-p McNemar test.",
            first=comparison.first.name,
            second=comparison.second.name,
        )
    ]
    if "roc_auc" in comparison.tests:
        sentences.append(tr("The AUC has DeLong’s interval and test."))
    if len(comparison.deciding) > 1:
        share = Share(comparison.document.options.tail, in_full=True)
        sentences.append(tr("Recall and specificity are each tested at {share}, half the error rate.", share=share))
    return " ".join(sentences)


def comparison_text(comparison: Comparison) -> str:
    """The conclusion and every test, as one paragraph."""
    table = tests_table(comparison)
    tests = (
        tr("{measure}: {figures}; ahead: {leader}.", measure=name, figures=figures, leader=leader)
        for name, value, limits, p, leader in table.rows
        for figures in [f"{value} ({table.headings[2]} {limits}; {p})" if limits else value]
    )
    return " ".join(filter(None, (conclusion(comparison), overlap_text(comparison), *tests, tests_note(comparison))))
