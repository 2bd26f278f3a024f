"""The report's blocks as strips across a page, which are never split. Lengths are in pixels at `DPI`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QTextLayout, QTextOption

from confusion_gui.core.analysis import Analysis
from confusion_gui.export.characters import one_line
from confusion_gui.export.fitting import Panel, fitted
from confusion_gui.export.images import described_chart
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT
from confusion_gui.present.report.blocks import (
    Block,
    Callout,
    Charts,
    Facts,
    Formula,
    Paragraph,
    Section,
    Subheading,
    Tabular,
)
from confusion_gui.ui.typeset import typeset

DPI = 96
WIDTH = 650

_BODY, _SMALL = 13, 12
_LEADING, _BASELINE = 1.42, 1.08  # of the type's size
_TABLE_ROOM = 108  # characters
_SHORT_TABLE = 15  # rows that are kept on one page
_PAD = 8
_LABELS = 150
_CHART_DPI = 220
_TALLEST_CHART = 700
_CHART_SCALE = 0.78  # makes a chart's type about the size of a table's
_LEFT, _CENTRE, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Strip:
    height: float
    paint: Callable[[QPainter, float], None]  # given its top
    space: float = 0  # above it, except at the top of a page
    keeps_next: bool = False
    starts_page: bool = False
    heading: "Strip | None" = None  # of its table, to be repeated where it starts a page


def strips(sections: Sequence[Section], charted: tuple[Analysis, Focus] | None) -> Iterator[Strip]:
    for index, section in enumerate(sections):
        title = _text(section.title, 17 if index else 26, bold=True)
        title = _ruled(title, LIGHT.accent, 1.5) if index else title
        yield replace(title, space=26, keeps_next=True, starts_page=section.paging == "new_page")
        for number, block in enumerate(section.blocks, 1):
            parts = [_charts(block, *charted)] if isinstance(block, Charts) and charted else _of_block(block)
            is_lead_in = isinstance(block, Paragraph) and number == 1
            is_kept = (is_lead_in or section.paging == "unbroken") and number < len(section.blocks)
            yield from (replace(part, keeps_next=True) for part in parts) if is_kept else parts


def footer(text: str) -> Strip:
    return _text(text, 11, colour=LIGHT.muted, align=_CENTRE)


def _font(size: int, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that paper matches what was measured
    return font


def _layout(text: str, size: int, bold: bool, align: Qt.AlignmentFlag = _LEFT) -> QTextLayout:
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(one_line(text), _font(size, bold))
    layout.setTextOption(option)
    return layout


def _advance(text: str, bold: bool) -> float:
    """The width of a table's text. QFontMetrics gives less than a layout needs for some Bengali words."""
    layout = _layout(text, _SMALL, bold)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(WIDTH)
    layout.endLayout()
    return line.naturalTextWidth()


def _text(
    text: str,
    size: int = _BODY,
    *,
    bold: bool = False,
    colour: str = LIGHT.ink,
    left: float = 0,
    width: float = WIDTH,
    align: Qt.AlignmentFlag = _LEFT,
) -> Strip:
    layout = _layout(text, size, bold, align)
    layout.beginLayout()
    height = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(left, height + _BASELINE * size - line.ascent()))  # level, whatever the script
        height += _LEADING * size
    layout.endLayout()

    def paint(painter: QPainter, top: float) -> None:
        painter.setPen(QColor(colour))
        layout.draw(painter, QPointF(0, top))

    return Strip(height, paint)


def _laid(parts: Sequence[tuple[float, Strip]], *, below: float = 0) -> Strip:
    """Several strips as one, each so far from the top."""

    def paint(painter: QPainter, top: float) -> None:
        for offset, part in parts:
            part.paint(painter, top + offset)

    return Strip(max(offset + part.height for offset, part in parts) + below, paint)


def _ruled(strip: Strip, colour: str, thickness: float) -> Strip:
    def rule(painter: QPainter, top: float) -> None:
        painter.setPen(QPen(QColor(colour), thickness))
        painter.drawLine(QPointF(0, top), QPointF(WIDTH, top))

    return _laid([(0, strip), (strip.height + 2, Strip(thickness, rule))])


def _of_block(block: Block) -> Iterator[Strip]:
    match block:
        case Subheading(text):
            yield replace(_text(text, bold=True), space=16, keeps_next=True)
        case Paragraph(text, is_aside):
            yield replace(_text(text, colour=LIGHT.muted if is_aside else LIGHT.ink), space=_PAD)
        case Callout():
            yield _callout(block)
        case Facts(pairs):
            *facts, last = (_fact("" if i else label, text) for label, texts in pairs for i, text in enumerate(texts))
            yield from (*(replace(fact, keeps_next=True) for fact in facts), last)
        case Formula(equation):
            box = typeset(equation, WIDTH - 3 * _PAD, _BODY, LIGHT)
            yield Strip(box.height, lambda painter, top: box.paint(painter, 3 * _PAD, top), _PAD, keeps_next=True)
        case Tabular():
            panels, notes = fitted(block, _TABLE_ROOM)
            for panel in panels:
                yield from _table(panel, block)
            if notes:
                yield replace(_text("; ".join(notes), _SMALL, colour=LIGHT.muted), space=_PAD)


def _fact(label: str, text: str) -> Strip:
    name = _text(label, colour=LIGHT.muted, width=_LABELS - _PAD)
    return replace(_laid([(0, name), (0, _text(text, left=_LABELS, width=WIDTH - _LABELS))]), space=5)


def _callout(block: Callout) -> Strip:
    left, width = 1.5 * _PAD, WIDTH - 3 * _PAD
    headline = _text(block.headline, bold=True, left=left, width=width)
    texts = _laid([(_PAD, headline), (_PAD + headline.height, _text(block.detail, left=left, width=width))], below=_PAD)
    ground, border = (LIGHT.warning, LIGHT.warning_border) if block.is_warning else (LIGHT.note, LIGHT.note_border)

    def paint(painter: QPainter, top: float) -> None:
        painter.setPen(QColor(border))
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(QRectF(0, top, WIDTH, texts.height), 5, 5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        texts.paint(painter, top)

    return Strip(texts.height, paint, space=14)


def _column_widths(panel: Panel) -> list[float]:
    """Each column's width: that of its widest line, or as near as the page allows."""
    widest = [0.0] * len(panel.headings)
    for bold, rows in ((True, [panel.headings]), (False, panel.rows)):
        advance = cache(partial(_advance, bold=bold))
        for line in (line for row in rows for line in panel.lines(row)):
            widest = list(map(max, widest, map(advance, line)))
    # Only the widest columns give way, so that a long name breaks no number.
    room, narrowest = WIDTH - (_PAD + 3) * len(widest), sorted(widest)
    most = max((room - sum(narrowest[:kept])) / (len(widest) - kept) for kept in range(len(widest)))
    return [min(each, most) + 3 for each in widest]


def _table(panel: Panel, block: Tabular) -> Iterator[Strip]:
    widths = _column_widths(panel)
    gap = (WIDTH - _PAD - sum(widths)) / (len(widths) - 1)
    columns = list(zip(accumulate([_PAD / 2, *(each + gap for each in widths)]), widths, panel.numeric, strict=False))

    def row_of(cells: Sequence[str], *, bold: bool = False) -> Strip:
        texts = (
            _text(cell, _SMALL, bold=bold, left=left, width=width, align=_RIGHT if numeric else _LEFT)
            for cell, (left, width, numeric) in zip(cells, columns, strict=True)
        )
        return _ruled(_laid([(2, text) for text in texts]), LIGHT.ink if bold else LIGHT.border, 0.7)

    heading = replace(row_of(panel.headings, bold=True), space=14, keeps_next=True)
    yield heading
    for number, row in enumerate(panel.rows):
        if number in block.subheadings:
            topic = _text(block.subheadings[number], _SMALL, bold=True, colour=LIGHT.accent, left=_PAD / 2)
            yield replace(topic, space=_PAD, keeps_next=True, heading=heading)
        yield replace(row_of(row), keeps_next=not _may_break_after(number, block), heading=heading)


def _may_break_after(row: int, block: Tabular) -> bool:
    """Whether a page may end after a row.

    A long table breaks between topics, or else wherever that leaves no row alone.
    """
    last = len(block.table.rows) - 1
    if row == last or last < _SHORT_TABLE:
        return row == last
    return row + 1 in block.subheadings if block.subheadings else 0 < row < last - 1


def _charts(block: Charts, analysis: Analysis, focus: Focus) -> Strip:
    room = WIDTH / len(block.captions)
    parts = []
    for index, (figure_id, caption) in enumerate(block.captions.items()):
        image = QImage.fromData(described_chart(figure_id, analysis, focus, "png", dpi=_CHART_DPI)[0])
        picture = _picture(image, index * room, room)
        label = _text(caption, 11, colour=LIGHT.muted, left=index * room, width=room, align=_CENTRE)
        parts += [(0.0, picture), (picture.height + 2, label)]
    return replace(_laid(parts), space=14)


def _picture(image: QImage, left: float, room: float) -> Strip:
    scale = min(_CHART_SCALE * DPI / _CHART_DPI, room / image.width(), _TALLEST_CHART / image.height())
    width, height = scale * image.width(), scale * image.height()
    left += (room - width) / 2
    return Strip(height, lambda painter, top: painter.drawImage(QRectF(left, top, width, height), image))
