"""The report as a PDF on A4 paper. It needs a running QGuiApplication whose font is the bundled one."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from confusion_gui import __version__
from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.report import build_report
from confusion_gui.present.report.blocks import Section
from confusion_gui.present.translation import tr
from confusion_gui.ui.pdf.strips import DPI, WIDTH, Strip, footer, strips

_MARGIN = 76
_HEIGHT = 955  # of the text, above the footer


def pdf_report(analysis: Analysis, focus: Focus, progress: Callable[[float], None] = lambda _: None) -> bytes:
    return pdf_of(build_report(analysis, focus), (analysis, focus), progress)


def pdf_of(
    sections: Sequence[Section],
    charted: tuple[Analysis, Focus] | None = None,
    progress: Callable[[float], None] = lambda _: None,
) -> bytes:
    """Any sections as a PDF. `charted` is what their charts are drawn from, if they have any."""
    pages, all_strips = [], strips(sections, charted)
    for page in _pages([_on_one_page(list(all_strips))] if charted and charted[1].is_brief else all_strips):
        pages.append(page)
        progress(len(pages) / (len(pages) + 3))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(sections[0].title)
    writer.setCreator(f"confusion-gui {__version__}")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(DPI)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            painter.resetTransform()
            painter.translate((writer.width() - WIDTH) / 2, _MARGIN)
            for top, strip in page:
                strip.paint(painter, top)
            footer(tr("Page {number} of {pages}", number=number, pages=len(pages))).paint(painter, _HEIGHT + 20)
    return bytes(buffer.data().data())


def _on_one_page(strips: list[Strip]) -> Strip:
    """The strips as one, shrunk if need be."""
    scale = min(_HEIGHT / _height(strips), 1)

    def paint(painter: QPainter, top: float) -> None:
        painter.save()
        painter.translate((1 - scale) * WIDTH / 2, top - strips[0].space)
        painter.scale(scale, scale)
        for at, strip in enumerate(strips):
            strip.paint(painter, _height(strips[:at]) + strip.space)
        painter.restore()

    return Strip(_HEIGHT, paint)


def _runs(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    """Strips that belong on one page. A run too tall for any page falls apart."""
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.keeps_next:
            yield from [run] if _height(run) <= _HEIGHT else ([each] for each in run)
            run = []
    if run:
        yield run


def _height(run: list[Strip]) -> float:
    return sum(strip.space + strip.height for strip in run)


def _pages(strips: Iterable[Strip]) -> Iterator[list[tuple[float, Strip]]]:
    """Each page's strips, with their tops."""
    page: list[tuple[float, Strip]] = []
    used = 0.0
    for run in _runs(strips):
        if page and (used + _height(run) > _HEIGHT or run[0].starts_page):
            yield page
            page, used = [], 0.0
            if run[0].heading:
                run = [run[0].heading, *run]
        if _height(run) > _HEIGHT:  # a very long name can make one row or sentence taller than the page
            run = [_on_one_page(run)]
        for strip in run:
            top = used + strip.space if page else 0
            page.append((top, strip))
            used = top + strip.height
    yield page
