"""The report as unrounded data under keys that never change, for the JSON and CSV formats."""

import math
from collections.abc import Sequence
from typing import Any

from confusion_gui import __version__
from confusion_gui.core.analysis import Analysis, across
from confusion_gui.core.classes import AVERAGED, AVERAGINGS, Classes
from confusion_gui.core.comparison import Comparison, PairedTest
from confusion_gui.core.document import Document
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.findings import Finding
from confusion_gui.core.intervals.interval import Interval
from confusion_gui.core.measures import MEASURES
from confusion_gui.core.roles import ROLES
from confusion_gui.core.scorecard import MatrixScorecard, Scorecard
from confusion_gui.core.source import LeftOut, Source
from confusion_gui.present.explanation import explain
from confusion_gui.present.focus import Focus
from confusion_gui.present.paired_tests import comparison_text
from confusion_gui.present.paper import results_paragraph
from confusion_gui.present.provenance import no_answer_text, threshold_text
from confusion_gui.present.report.summary import lesson
from confusion_gui.present.report.working import featured
from confusion_gui.present.translation import show, tr

VERSIONS = {"schema": 2, "version": __version__}  # with which every record opens

Record = dict[str, Any]


def record(analysis: Analysis, focus: Focus) -> Record:
    document, options = analysis.document, analysis.document.options
    data: Record = {
        **VERSIONS,
        "scope": document.scope,
        **(
            {}
            if document.scope == "all_classes"
            else {side: show(name) for side, name in analysis.names._asdict().items()}
        ),
        **_measured(analysis.scorecard),
        "verdict": _finding(analysis.verdict),
        "findings": list(map(_finding, analysis.findings)),
        "working": {each: str(explain(analysis[each]).working) for each in featured(analysis, focus)},
        "options": {
            "level": float(options.level),
            "intervals": options.intervals,
            "wording": options.wording,
            "beta": float(options.beta),
            "prevalence": options.prevalence and float(options.prevalence),
        },
    }
    if focus.title:
        data["title"] = focus.title
    if focus.is_brief:
        data["paragraph"] = results_paragraph(analysis)
    if document.cases.rebuilt_from:
        data["tables"] = {"count": 1, "ranges": {cell: [n, n] for cell, n in analysis.counts.as_dict().items()}}
    if example := lesson(document):
        data["example"] = {"id": example.id, "title": show(example.title), "text": show(example.note)}
    if document.source:
        data["source"] = _source(document.source)
    if split := document.split:
        data["split"] = {"name": split.name, "purpose": split.purpose, "all": [each.name for each in document.splits]}
    data |= _threshold(document)
    if document.scores:
        data |= _scored(analysis)
    if focus.requirements:
        data["requirements"] = _requirements(analysis, focus)
    if document.no_answers:
        data["no_answer"] = _no_answer(analysis)
    if analysis.classes:
        data["classes"] = _classes(analysis.classes)
    if len(document.cases.models) > 1:
        data["model"] = show(analysis.scorecard.name)
        data["models"] = [
            _named(card) | _threshold(document.with_model(i)) | _calibration(card)
            for i, card in enumerate(analysis.models)
        ]
        data["across_models"] = _across(analysis.models, with_calibration=True)
    if analysis.comparison:
        data["comparison"] = _comparison(analysis.comparison)
    if analysis.groups:
        # A fit for each of a thousand groups takes a while, so they have one only when it is the selected measure.
        is_asked = focus.measure in MEASURES and MEASURES[focus.measure].needs_probabilities
        data["groups"] = [_named(card) | (_calibration(card) if is_asked else {}) for card in analysis.groups]
        data["across_groups"] = _across(analysis.groups, with_calibration=is_asked)
    if analysis.weak_spots:
        from confusion_gui.export.weak_spots import weak_spot_keys

        data |= weak_spot_keys(analysis.weak_spots)
    return data


def _finite(number: float | None) -> float | None:
    return number if number is not None and math.isfinite(number) else None


def _interval(interval: Interval | None) -> Record:
    low, high = (interval and interval.limits) or (None, None)
    return {"low": _finite(low), "high": _finite(high), "method": interval and interval.method.id}


def _estimate(estimate: Estimate) -> Record:
    data = {"state": estimate.state, "value": _finite(estimate.value), **_interval(estimate.interval)}
    if estimate.why_no_interval:
        data["interval_reason"] = show(estimate.why_no_interval)
    return data | {"reason": show(estimate.reason)} if estimate.reason else data


def _measured(card: Scorecard, measure_ids: tuple[str, ...] = ()) -> Record:
    size: Record = {"cases": card.total} if isinstance(card, MatrixScorecard) else {"counts": card.counts.as_dict()}
    counts = card.evidence.counts
    if counts.is_weighted and "counts" in size:
        size["weighted_counts"] = {cell: float(weight) for cell, weight in counts.weighted.as_dict().items()}
    if counts.design and counts.design.is_clustered:
        size["clusters"] = counts.design.units
    return {**size, "metrics": {each: _estimate(card[each]) for each in measure_ids or card.apart_from_calibration}}


def _named(card: Scorecard, measure_ids: tuple[str, ...] = ()) -> Record:
    return {"name": show(card.name), **_measured(card, measure_ids)}


def _finding(finding: Finding) -> Record:
    data: Record = {
        "id": finding.id,
        "text": tr("{headline}. {detail}", headline=finding.headline, detail=finding.detail),
    }
    if finding.mend:
        data["mend"] = {"text": show(finding.mend.text), "settings": dict(finding.mend.changes)}
    return data


def _across(cards: Sequence[Scorecard], *, with_calibration: bool) -> Record:
    wanted = (each.id for each in cards[0].measures.values() if with_calibration or not each.needs_probabilities)
    return {each: across(cards, each)._asdict() for each in wanted if any(each in card for card in cards)}


def _calibration(card: Scorecard) -> Record:
    if card.scores is None:
        return {}
    from confusion_gui.core.calibration import calibration_of, why_no_calibration
    from confusion_gui.export.probabilities import calibration_test

    calibration = calibration_of(card)
    if calibration is None:
        return {"no_calibration": show(why_no_calibration(card))}
    ids = (each.id for each in card.measures.values() if each.needs_probabilities)
    figures = {each.removeprefix("calibration_"): _estimate(card[each]) for each in ids}
    return {"calibration": figures | calibration_test(calibration)}


def _scored(analysis: Analysis) -> Record:
    from confusion_gui.export.probabilities import calibration_curve, cutoff_rows, net_benefit_rows

    data: Record = {"cutoffs": cutoff_rows(analysis.document)} | _calibration(analysis.scorecard)
    if probabilities := analysis.scorecard.probabilities:
        data["calibration"]["curve"] = calibration_curve(probabilities)
        data["net_benefit"] = net_benefit_rows(probabilities)
    return data


def _requirements(analysis: Analysis, focus: Focus) -> list[Record]:
    from confusion_gui.core.requirements import check
    from confusion_gui.present.requirements import check_texts

    checks = check(focus.requirements, analysis)
    return [
        {
            "name": each.requirement.text,
            "met": each.is_met,
            "value": None if each.figure is None else _finite(float(each.figure)),
            "text": text,
        }
        for each, text in zip(checks, check_texts(checks, analysis), strict=True)
    ]


def _no_answer(analysis: Analysis) -> Record:
    document = analysis.document
    data = {"cases": document.no_answers, "counted_as": document.setup.no_answer, "text": no_answer_text(analysis)}
    return data | {"answered": _measured(analysis.answered)} if analysis.answered else data


def _left_out(left_out: LeftOut) -> Record:
    return {"reason": show(left_out.reason), "rows": left_out.rows, "lines": list(left_out.lines)}


def _source(source: Source) -> Record:
    plan = source.choices.guessed
    roles = {role: getattr(plan, role) for role in ROLES}
    return {
        "files": [show(each.name) for each in source.plan.inputs],
        "layout": source.layout,
        "sheet": plan.sheet,
        "encoding": plan.encoding,
        "columns": {role: columns for role, columns in roles.items() if columns},
        "unused_columns": [{"name": each.name, "looks_like": each.looks_like} for each in source.unused],
        "where": list(source.plan.columns("where")),
        "rows_read": source.rows_read,
        "rows_used": source.rows_used,
        "rows_left_out": source.rows_left_out,
        "left_out": list(map(_left_out, source.left_out)),
        "partly_used": list(map(_left_out, source.partly_used)),
        "assumptions": [{"id": each.id, "text": show(each.text)} for each in source.assumptions],
    }


def _threshold(document: Document) -> Record:
    scores, threshold = document.scores, document.threshold
    if scores is None:
        columns = document.columns_of(document.model)
        return {"score": {"columns": [each.name for each in columns], "kind": columns[0].kind}} if columns else {}
    label = show(document.cases.labels[scores.speaks_for])
    data: Record = {"score": {"column": scores.name, "speaks_for": label, "kind": scores.kind}}
    if threshold:
        details = {"tuned": threshold.tuned, "origin": show(threshold.origin), "text": threshold_text(document)}
        data |= {"threshold": _finite(threshold.value), "threshold_details": details}
    return data


def _classes(classes: Classes) -> Record:
    labels, weighted = list(map(show, classes.labels)), classes.matrix.weighted
    is_weighted = weighted is not classes.matrix
    return {
        "labels": labels,
        "matrix": classes.rows(),
        **({"weighted_matrix": [list(map(float, row)) for row in weighted.rows(len(labels))]} if is_weighted else {}),
        "accuracy": classes.accuracy.value,
        "accuracy_interval": _interval(classes.accuracy.interval),
        **{f"{how}_{each}": classes.average(how, each) for how in AVERAGINGS for each in AVERAGED},
        "left_out_of_averages": dict.fromkeys(AVERAGED, len(labels) - len(weighted.margins)),
        "counted_as_zero": {each: classes.counted_as_zero(each) for each in AVERAGED},
        "per_class": [_named(card, AVERAGED) for card in classes.scorecards],
        "most_confused": [
            {"actual": labels[pair.actual], "predicted": labels[pair.predicted]}
            | {"count": classes.matrix.pairs[pair.actual, pair.predicted]}
            | ({"weight": float(pair.count)} if is_weighted else {})
            for pair in classes.most_confused
        ],
    }


def _difference(test: PairedTest) -> Record:
    return {"value": float(test.value), **_interval(test.interval), "cases": test.cases, "p": test.p}


def _comparison(comparison: Comparison) -> Record:
    text, tests = comparison_text(comparison), comparison.tests
    data: Record = {
        "first": show(comparison.first.name),
        "second": show(comparison.second.name),
        "paired": comparison.is_paired,
        "shared_cases": comparison.shared_cases,
        "outcome": comparison.outcome,
        "ahead": {each: test.ahead and show(comparison.name_of(test.ahead)) for each, test in tests.items()},
        "text": text,
        **{f"{each.removeprefix('roc_')}_difference": _difference(test) for each, test in tests.items()},
    }
    if disagreement := comparison.disagreement:
        data |= {
            "only_first_right": disagreement.only_first_right,
            "only_second_right": disagreement.only_second_right,
            "mcnemar_p": tests["accuracy"].p,
        }
    else:
        data["reason"] = text
    if "roc_auc" in tests:
        data["delong_p"] = tests["roc_auc"].p
    return data | {"models": list(map(_named, comparison.scorecards))}
