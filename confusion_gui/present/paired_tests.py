"""The comparison of two models in words and as a table, for the window and every report."""

from collections.abc import Iterable
from fractions import Fraction

from confusion_gui.core.comparison import Comparison, PairedTest
from confusion_gui.core.gaps import MANY_LEFT_OUT
from confusion_gui.core.message import Message, PValue, Share, joined, msg
from confusion_gui.present import numbers
from confusion_gui.present.estimates import in_mid_sentence, level_text
from confusion_gui.present.provenance import no_answers_sentence
from confusion_gui.present.tables import Row, Table
from confusion_gui.present.translation import show, tr, tr_n


def conclusion(comparison: Comparison) -> str:
    """What the paired tests come to, or why there are none."""
    sentences = joined(_conclusion(comparison), _lead_in_auc(comparison), _fewer_cases(comparison))
    return show(comparison.first.phrase.about_subject(sentences))


def _lead_in_auc(comparison: Comparison) -> Message | None:
    """A lead in AUC that the outcome does not already point to."""
    test = comparison.tests.get("roc_auc")
    if test is None or test.ahead is None or test.ahead == comparison.outcome:
        return None
    return msg("On ROC AUC, which no threshold moves, “{leader}” is ahead.", leader=comparison.name_of(test.ahead))


def _fewer_cases(comparison: Comparison) -> Message | None:
    """That cases are left out of the comparison, where they are many or no paired test counts them."""
    shared, cases = comparison.shared_cases, comparison.document.cases.tally.actual_totals.total()
    if not shared or cases - shared <= (MANY_LEFT_OUT * cases if comparison.tests else 0):
        return None
    return msg("Of {cases} cases, this is about the {shared} that every model scored.", cases=cases, shared=shared)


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
    names = [in_mid_sentence(test.name) for test in tests]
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
        each, both = (Share(times * comparison.document.options.tail, in_full=True) for times in (1, 2))
        text = msg("Recall and specificity are each tested at {share}, so that together they keep to {both}.")
        sentences.append(show(text.bind(share=each, both=both)))
    return " ".join(filter(None, (*sentences, _rivals_no_answers(comparison))))


def _rivals_no_answers(comparison: Comparison) -> str:
    document = comparison.document
    if not (count := document.no_answers_of(document.rival)):
        return ""
    return tr(
        "{subject}: {detail}",
        subject=f"“{show(comparison.second.name)}”",
        detail=no_answers_sentence(count, document.setup.no_answer),
    )


def tests_for_paper(comparison: Comparison) -> str:
    """The tests that the conclusion rests on, each under its method and with its p-value."""

    def listed(method: Message, *measure_ids: str) -> str:
        tests = (test for each in measure_ids if (test := comparison.tests.get(each)) and test.p is not None)
        results = ", ".join(f"{in_mid_sentence(test.name)} {show(PValue(test.p or 0))}" for test in tests)
        return results and f"{show(method)} ({results})"

    methods = (listed(msg("mid-p McNemar"), *comparison.deciding), listed(msg("DeLong"), "roc_auc"))
    text = tr("Paired tests: {methods}.", methods="; ".join(filter(None, methods)))
    return " ".join(filter(None, (text, _rivals_no_answers(comparison))))


def comparison_text(comparison: Comparison) -> str:
    """The conclusion and every test, as one paragraph."""
    table = tests_table(comparison)
    tests = (
        tr("{measure}: {figures}; ahead: {leader}.", measure=name, figures=figures, leader=leader)
        for name, value, limits, p, leader in table.rows
        for figures in [f"{value} ({table.headings[2]} {limits}; {p})" if limits else value]
    )
    return " ".join(filter(None, (conclusion(comparison), overlap_text(comparison), *tests, tests_note(comparison))))
