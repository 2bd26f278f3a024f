"""A result as a fragment of HTML for a notebook: cards, verdict and heatmap, with CSS that reaches nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from string import Template

from confusion_gui.api.shading import MOST_CLASSES, predicted_title, shaded_matrix
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import Message
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.source import Source
from confusion_gui.export.as_html import block_lines, escaped
from confusion_gui.present import paired_tests, provenance, tables
from confusion_gui.present.estimates import basis_text, interval_text, limits_text, value_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT
from confusion_gui.present.report import summary, weak_spots
from confusion_gui.present.report.blocks import Block, Callout, Paragraph, Tabular, paragraphs
from confusion_gui.present.report.probabilities import calibration_warning
from confusion_gui.present.translation import show, tr

_MOST_CARDS = 5
_MOST_ROWS = 20


def notebook_html(analysis: Analysis, measure_ids: Sequence[str], without_counts: Message | None) -> str:
    """The display. `without_counts` says why there are no counts to show, if there are none."""
    cards = f'<div class="cards">{"".join(_card(analysis[each]) for each in measure_ids[:_MOST_CARDS])}</div>'
    if without_counts:
        subject = Paragraph(" · ".join(provenance.subject_texts(analysis.document)), is_aside=True)
        parts = [_html([subject]), cards, _html([Paragraph(show(without_counts), is_aside=True)])]
    else:
        blocks = [each for each in summary.blocks(analysis, Focus()) if isinstance(each, Paragraph | Callout)]
        opening = next(at for at, block in enumerate(blocks) if isinstance(block, Callout))
        words = _html([*blocks[opening:], *paragraphs(calibration_warning(analysis))])
        parts = [_html(blocks[:opening]), cards, f'<div class="beside">{_heatmap(analysis)}<div>{words}</div></div>']
    parts += _breakdowns(analysis, measure_ids, with_counts=not without_counts)
    if source := analysis.document.source:
        parts.append(_reading(source))
    style = Template((files("confusion_gui.resources") / "notebook.css").read_text(encoding="utf-8"))
    # The last two classes keep MathJax away from a label such as $5-$10.
    opening_tag = '<div class="confusion-result tex2jax_ignore mathjax_ignore">'
    return f"{opening_tag}<style>{style.substitute(LIGHT._asdict())}</style>{''.join(parts)}</div>"


def _html(blocks: Iterable[Block]) -> str:
    return "".join(line for block in blocks for line in block_lines(block))


def _card(estimate: Estimate) -> str:
    details = "".join(
        f"<small>{escaped(text)}</small> "
        for text in (basis_text(estimate), interval_text(estimate, compact=True))
        if text
    )
    name, value = escaped(show(estimate.measure.name)), escaped(value_text(estimate))
    return f'<div class="card"><span>{name}</span> <b>{value}</b> {details}</div>'


def _heatmap(analysis: Analysis) -> str:
    is_whole = analysis.document.scope == "all_classes"
    if is_whole and analysis.classes and len(analysis.classes.labels) > MOST_CLASSES:
        return _html([Tabular(tables.confused_table(analysis.classes))])
    names, tiles = shaded_matrix(analysis, all_classes=is_whole)
    headings = [f'<th title="{escaped(name)}">{escaped(name)}</th>' for name in names]
    title = escaped(predicted_title(analysis))
    lines = [
        f'<tr><td colspan="2"></td><th class="axis" colspan="{len(names)}">{title}</th></tr>',
        f'<tr><td colspan="2"></td>{"".join(headings)}</tr>',
    ]
    side = f'<th class="axis" rowspan="{len(names)}">{escaped(tr("Actual"))}</th>'
    for heading, row in zip(headings, tiles, strict=True):
        cells = "".join(
            f'<td class="tile" style="background:{tile.colour};color:{tile.ink}"><b>{tile.cases}</b>'
            f"{f' <small>{escaped(tile.share)}</small>' * (len(names) <= 4)}</td>"
            for tile in row
        )
        lines.append(f"<tr>{side}{heading}{cells}</tr>")
        side = ""
    return f'<table class="heatmap{" dense" * (len(names) > 4)}">{"".join(lines)}</table>'


def _breakdowns(analysis: Analysis, measure_ids: Sequence[str], *, with_counts: bool) -> Iterator[str]:
    if comparison := analysis.comparison:
        if with_counts:
            yield _html([Paragraph(paired_tests.conclusion(comparison))])
        yield _side_by_side(tr("Model"), "model", comparison.scorecards, measure_ids)
    if analysis.groups:
        yield _side_by_side(tr("Group"), "group", analysis.groups, measure_ids)
    yield _html(list(weak_spots.blocks(analysis, Focus())))


def _side_by_side(heading: str, by: str, cards: Sequence[Scorecard], measure_ids: Sequence[str]) -> str:
    def cell(estimate: Estimate | None) -> str:
        if estimate is None:
            return '<td class="figure">—</td>'
        limits = "" if estimate.low is None else limits_text(estimate, compact=True)
        return f'<td class="figure">{escaped(value_text(estimate))} <small>{escaped(limits)}</small></td>'

    headings = (tr("Cases"), *(show(cards[0].measures[each].name) for each in measure_ids))
    rows = [f"<th>{escaped(heading)}</th>" + "".join(f'<th class="figure">{escaped(each)}</th>' for each in headings)]
    for card in cards[:_MOST_ROWS]:
        name = f'<td>{escaped(show(card.name))}</td><td class="figure">{show(card.total)}</td>'
        rows.append(name + "".join(cell(card.get(each)) for each in measure_ids))
    rest = tr("{call} has all {count}.", call=f'to_frame(by="{by}")', count=len(cards)) * (len(cards) > _MOST_ROWS)
    table = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<div class="table"><table>{table}</table></div>{_html(paragraphs(rest, is_aside=True))}'


def _reading(source: Source) -> str:
    """The columns that were used, and what was assumed."""
    columns = " · ".join(f"{role}: {names}" for role, names in provenance.columns_used(source))
    assumed = " ".join(show(each.text) for each in source.assumptions)
    return _html(paragraphs(columns, assumed, is_aside=True))
