"""What published rates come to: the tables behind them, or what a result means at a prevalence."""

from collections.abc import Iterator

from confusion_gui.core.cases import UNNAMED
from confusion_gui.core.counts import Cell
from confusion_gui.core.leaflet import Leaflet
from confusion_gui.core.message import Share
from confusion_gui.core.published import FittingTables
from confusion_gui.present.estimates import value_text
from confusion_gui.present.explanation import explain
from confusion_gui.present.matrix import cell_title
from confusion_gui.present.report.blocks import Block, Callout, Formula, Paragraph, Subheading, Tabular
from confusion_gui.present.tables import Table, matrix_table
from confusion_gui.present.translation import show, tr


def tables_blocks(tables: FittingTables) -> Iterator[Block]:
    given = tr("Given: {cases} cases, {rates}.", cases=tables.cases, rates=tuple(rate.said for rate in tables.rates))
    if counts := tables.only:
        yield Callout(tr("Just one table fits"), given)
        yield Tabular(matrix_table(counts, UNNAMED))
        return
    advice = tr("None of them is picked. Another rate, or more digits, may leave fewer.")
    yield Callout(tr("{count} tables fit", count=tables.number), f"{given} {advice}")
    rows = [(cell_title(cell), *map(show, tables.ranges[cell])) for cell in Cell]
    yield Tabular(Table((tr("Count"), tr("Least"), tr("Most")), rows, frozenset({1, 2})))


def leaflet_blocks(leaflet: Leaflet, *, with_working: bool = True) -> Iterator[Block]:
    card = leaflet.analysis.scorecard
    estimates = card["adjusted_ppv"], card["adjusted_npv"]
    headline = tr(
        "At a prevalence of {prevalence}, PPV is {ppv} and NPV {npv}",
        prevalence=Share(leaflet.options.prevalence or 0, in_full=True),
        ppv=value_text(estimates[0]),
        npv=value_text(estimates[1]),
    )
    yield Callout(headline, " ".join(show(each.reading) for each in estimates))
    yield Subheading(tr("What to expect of {cases} cases", cases=leaflet.crowd.total))
    yield Tabular(matrix_table(leaflet.crowd, card.names))
    if with_working:
        yield Subheading(tr("The working"))
        yield from (Formula(explain(each).working) for each in estimates)
    yield Paragraph(tr("These rest on the rates alone, and so have no confidence intervals."), is_aside=True)
