"""A chart on the screen. Between changes of its backdrop, only its live artists are drawn again."""

from functools import partial
from typing import Any

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from confusion_gui.charts.chart import FONT_SIZE, Chart
from confusion_gui.ui import theme
from confusion_gui.ui.widgets.chart_text import QtTextRenderer


def _free_pixels(attributes: dict[str, Any], *_: object) -> None:
    """A figure is full of cycles, so its megabytes of pixels would otherwise wait for a full garbage collection."""
    attributes["_backdrop"] = None
    if renderer := attributes.pop("renderer", None):
        vars(renderer).clear()  # each text that it drew still refers to it


class Canvas(FigureCanvasQTAgg):
    renderer: QtTextRenderer

    def __init__(self, chart: Chart) -> None:
        chart.figure.set_dpi(72 * theme.em() / FONT_SIZE)  # so that the chart's text is the size of the window's
        super().__init__(chart.figure)  # type: ignore[no-untyped-call]
        self.chart = chart
        chart.stands_alone = False
        self._backdrop: Any = None
        self._backdrop_key: object = None
        self._is_drawn = False
        self._renderer_size: object = None
        self.destroyed.connect(partial(_free_pixels, self.__dict__))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def get_renderer(self) -> QtTextRenderer:
        size = (*self.get_width_height(physical=True), self.figure.dpi)
        if size != self._renderer_size:
            self.renderer, self._renderer_size = QtTextRenderer(*size), size
        return self.renderer

    def draw_idle(self) -> None:
        """Draw at the next paint, so that a burst of changes costs one drawing."""
        self._is_drawn = False
        self.update()

    def draw(self) -> None:
        chart, figure = self.chart, self.figure
        key = (chart.backdrop, figure.bbox.bounds)
        if self._backdrop is None or key != self._backdrop_key:
            chart.fit()
            self._draw_backdrop()
            self._backdrop_key = key
        else:
            self.restore_region(self._backdrop)  # type: ignore[no-untyped-call]
        renderer = self.get_renderer()
        for artist in chart.live:
            renderer.draw_artist(artist)
        self._is_drawn = True

    def _draw_backdrop(self) -> None:
        shown = [artist for artist in self.chart.live if not artist.get_animated()]
        for artist in shown:
            artist.set_animated(True)
        super().draw()  # type: ignore[no-untyped-call]
        self._backdrop = self.copy_from_bbox(self.figure.bbox)  # type: ignore[no-untyped-call]
        for artist in shown:
            artist.set_animated(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_drawn:
            self.draw()
        super().paintEvent(event)  # type: ignore[no-untyped-call]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
