"""What published rates and a planned sample come to, in each format. These have no cases to analyse."""

from collections.abc import Sequence

from confusion_gui.core.estimate import Estimate
from confusion_gui.core.leaflet import MEASURE_IDS, Leaflet
from confusion_gui.core.published import FittingTables
from confusion_gui.core.sample_size import SampleSize
from confusion_gui.export.formats import writer
from confusion_gui.export.record import VERSIONS, Record
from confusion_gui.present.report import published, sample_size
from confusion_gui.present.report.blocks import Section
from confusion_gui.present.translation import tr

Answer = FittingTables | Leaflet | SampleSize


def _section(answer: Answer) -> Section:
    if isinstance(answer, FittingTables):
        return Section(tr("From published rates"), tuple(published.tables_blocks(answer)))
    if isinstance(answer, Leaflet):
        return Section(tr("What a result means"), tuple(published.leaflet_blocks(answer)))
    return Section(tr("Sample size"), tuple(sample_size.blocks(answer)))


def render_answers(format_id: str, answers: Sequence[Answer], title: str | None = None) -> str:
    if format_id not in ("csv", "json"):
        first, *others = map(_section, answers)
        return str(writer(format_id).of_sections([first._replace(title=title or first.title), *others]))
    parts = {key: value for answer in answers for key, value in _record(answer).items()}
    return str(writer(format_id).of_record({**VERSIONS, **({"title": title} if title else {}), **parts}))


def _without_interval(estimate: Estimate) -> Record:
    value = None if estimate.exact is None else estimate.value
    return {"state": estimate.state, "value": value, "low": None, "high": None, "method": None}


def _record(answer: Answer) -> Record:
    if isinstance(answer, FittingTables):
        return {
            "tables": {
                "count": answer.number,
                "ranges": {cell.value: list(ends) for cell, ends in answer.ranges.items()},
            }
        }
    prevalence = float(answer.options.prevalence or 0)
    if isinstance(answer, Leaflet):
        metrics = {each: _without_interval(answer.analysis[each]) for each in MEASURE_IDS}
        expected = {"cases": answer.crowd.total, **answer.crowd.as_dict()}
        return {"metrics": metrics, "expected": expected, "options": {"prevalence": prevalence}}
    needs = {
        each: {"rate": float(need.rate), "of_class": need.of_class, "wilson": need.wilson, "buderer": need.buderer}
        for each, need in answer.needs.items()
    }
    totals = {"wilson": answer.wilson, "buderer": answer.buderer, "margin": float(answer.margin)}
    return {"sample_size": totals | needs, "options": {"level": float(answer.options.level), "prevalence": prevalence}}
