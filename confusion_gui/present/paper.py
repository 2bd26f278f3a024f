"""A results paragraph and a table for a paper. Each carries the cut-off, the rows left out and the methods."""

from collections.abc import Iterable, Iterator

from confusion_gui import __version__
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import Share, msg
from confusion_gui.present import provenance
from confusion_gui.present.estimates import (
    basis_text,
    in_brackets,
    in_mid_sentence,
    level_text,
    limits_text,
    method_text,
    value_text,
)
from confusion_gui.present.paired_tests import conclusion, tests_for_paper
from confusion_gui.present.tables import Table
from confusion_gui.present.translation import show, tr, tr_n

_ADJUSTED = ("adjusted_ppv", "adjusted_npv")


def reported(analysis: Analysis) -> list[Estimate]:
    """The estimates of the table, which the wording chooses."""
    card = analysis.scorecard
    return [card[each] for each in (*card.compared, "prevalence", *_ADJUSTED) if each in card]


def results_table(analysis: Analysis) -> Table:
    def row(estimate: Estimate) -> tuple[str, ...]:
        basis = basis_text(estimate) if estimate.measure.counts_cases or estimate.reason else ""
        return show(estimate.measure.name), value_text(estimate), limits_text(estimate), basis

    headings = (tr("Measure"), tr("Estimate"), level_text(analysis.document.options.level), tr("Cases"))
    return Table(headings, list(map(row, reported(analysis))), frozenset({1, 2, 3}))


def table_note(analysis: Analysis) -> str:
    """What stands under the table, so that it can be read without the paragraph."""
    sentences = [*_setting(analysis), *_warnings(analysis), *_methods(reported(analysis))]
    if (prevalence := analysis.document.options.prevalence) and _ADJUSTED[0] in analysis.scorecard:
        share = Share(prevalence, in_full=True)
        sentences.insert(-1, _sentence(tr("Adjusted values are at a prevalence of {share}", share=share)))
    return " ".join(filter(None, sentences))


def results_paragraph(analysis: Analysis, *, beside_table: bool = False) -> str:
    """The result in prose. Beside the table, it gives the methods of that too."""
    card = analysis.scorecard
    leading = [card[each] for each in card.headline]
    areas = [card[each] for each in ("roc_auc", "macro_roc_auc") if each in card]
    adjusted = [card[each] for each in _ADJUSTED if each in card]
    sentences = [*_setting(analysis), *map(_stated, (leading[:2], leading[2:], areas))]
    if adjusted:
        at_prevalence = msg("At a prevalence of {prevalence}, {results}", results=in_mid_sentence(_stated(adjusted)))
        sentences.append(show(card.phrase(at_prevalence)))
    if analysis.comparison and analysis.comparison.tests:
        sentences += (conclusion(analysis.comparison), tests_for_paper(analysis.comparison))
    sentences += (*_warnings(analysis), *_methods(reported(analysis) if beside_table else leading + areas + adjusted))
    return " ".join(filter(None, sentences))


def _sentence(text: str) -> str:
    return tr("{text}.", text=text)


def _stated(estimates: list[Estimate]) -> str:
    clauses = [tr("{measure} was {value}", measure=each.measure.name, value=in_brackets(each)) for each in estimates]
    if len(clauses) == 2:
        return tr("{first}, and {second}.", first=clauses[0], second=in_mid_sentence(clauses[1]))
    return " ".join(map(_sentence, clauses))


def _setting(analysis: Analysis) -> Iterator[str]:
    """Which cases, model and cut-off the results are about."""
    document, card = analysis.document, analysis.scorecard
    if document.scope == "all_classes":
        classes = len(+document.cases.tally.matrices[document.model].actual_totals)  # not those only ever predicted
        yield tr_n(
            "There were {cases} cases in {n} class.",
            "There were {cases} cases in {n} classes.",
            classes,
            cases=card.total,
        )
    else:
        yield show(
            card.phrase(msg("Of {total} cases, {positives} were actually “{positive}” and {negatives} “{negative}”."))
        )
        yield provenance.against_rest_text(document)
    if rates := document.cases.rebuilt_from:
        yield tr("The counts were rebuilt from published rates ({rates}).", rates=rates)
    if len(document.cases.models) > 1:
        yield tr("The results are those of “{name}”.", name=card.name)
    yield from _rows(analysis)
    if threshold := document.threshold:
        yield tr("A case was predicted {rule}", rule=provenance.rule_text(document))
        if threshold.tuned:
            yield tr("The threshold was chosen on these same cases, so the results at it may be optimistic.")


def _rows(analysis: Analysis) -> Iterator[str]:
    document, source = analysis.document, analysis.document.source
    if source is None:
        return
    assumptions = provenance.weighty_assumptions(document)
    if document.split and all(each.id != "split" for each in assumptions):
        yield tr("Only the “{split}” rows were used.", split=document.split.name)
    if conditions := source.plan.columns("where"):
        yield tr("Only the rows where {conditions} were used.", conditions=conditions)
    for rows, sentence in (
        (source.left_out, msg("Of {read} rows, these were left out: {reasons}.", read=source.rows_read)),
        (source.partly_used, msg("Some results lack these: {reasons}.")),
    ):
        if reasons := [
            tr_n("{n} row ({reason})", "{n} rows ({reason})", each.rows, reason=each.reason) for each in rows
        ]:
            yield show(sentence.bind(reasons=tuple(reasons)))
    yield from (show(each.text) for each in assumptions)


def _warnings(analysis: Analysis) -> Iterator[str]:
    yield provenance.no_answer_text(analysis)
    yield from (_sentence(show(finding.headline)) for finding in analysis.findings if finding.is_warning)


def _methods(estimates: Iterable[Estimate]) -> Iterator[str]:
    names: dict[str, list[str]] = {}
    for estimate in estimates:
        if method := method_text(estimate):
            method = method if estimate.interval else tr("none: {reason}", reason=method)
            names.setdefault(method, []).append(show(estimate.measure.name))
    if names:
        methods = (f"{method} ({show(tuple(map(in_mid_sentence, own)))})" for method, own in names.items())
        yield tr("Confidence intervals: {methods}.", methods="; ".join(methods))
    yield tr("Computed with confusion-gui {version}.", version=__version__)
