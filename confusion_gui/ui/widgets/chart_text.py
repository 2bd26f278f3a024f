"""A matplotlib renderer whose glyphs Qt draws, in the same fonts.

matplotlib shapes and rasterises every text afresh, at about 2 ms each, and the heatmap alone has twelve. Qt caches
glyphs, and finds a system font for any script that the bundled ones lack.
"""

from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties, weight_dict
from matplotlib.text import Text
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from confusion_gui.ui import theme

_BOLD_FROM = 600


class _PlacedText(NamedTuple):
    text: theme.Shaped
    origin: QPointF
    angle: float
    colour: QColor
    clip: QRectF | None


def _appearance(text: Text) -> tuple[object, ...]:
    return (
        text.get_text(),
        text.get_visible(),
        tuple(text.get_transform().transform(text.get_unitless_position())),
        text.get_horizontalalignment(),
        text.get_verticalalignment(),
        text.get_rotation(),
        text.get_fontsize(),
        text.get_fontweight(),
        text.get_color(),
        text.get_alpha(),
    )


class QtTextRenderer(RendererAgg):
    def __init__(self, width: int, height: int, dpi: float) -> None:
        super().__init__(width, height, dpi)  # type: ignore[no-untyped-call]
        self._lines: list[_PlacedText] = []
        self._laid_out: dict[Text, tuple[object, list[_PlacedText]]] = {}

    def clear(self) -> None:
        super().clear()  # type: ignore[no-untyped-call]
        self._laid_out.clear()

    def draw_artist(self, artist: Artist) -> None:
        """Draw an artist. An unchanged text is painted where it was last laid out, which saves most of its cost."""
        self._lines = []
        if type(artist) is not Text or artist.get_bbox_patch() or artist.get_path_effects():
            artist.draw(self)
            return
        appearance = _appearance(artist)
        earlier, lines = self._laid_out.get(artist, (None, []))
        if appearance == earlier:
            for line in lines:
                self._paint(line)
        else:
            artist.draw(self)
            self._laid_out[artist] = (appearance, self._lines.copy())

    def _font(self, properties: FontProperties) -> tuple[int, bool]:
        """The font's size in pixels, and whether it is bold."""
        weight = properties.get_weight()
        is_bold = (weight_dict[weight] if isinstance(weight, str) else weight) >= _BOLD_FROM
        return max(round(properties.get_size_in_points() * self.dpi / 72), 1), is_bold

    def _get_font_height_metrics(self, prop: FontProperties) -> tuple[float, float, float]:
        # matplotlib asks this where a renderer has it, and otherwise searches for its own fonts at each text.
        metrics = theme.sized(*self._font(prop))[1]
        return metrics.ascent(), metrics.descent(), 0

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> tuple[float, float, float]:
        font = self._font(prop)
        ink = theme.sized(*font)[1].tightBoundingRect(s)
        return theme.shaped(s, *font).width, ink.height(), ink.bottom()

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        box = gc.get_clip_rectangle()
        clip = None if box is None else QRectF(box.x0, self.height - box.y1, box.width, box.height)
        text = theme.shaped(s, *self._font(prop))
        line = _PlacedText(text, QPointF(round(x), round(y)), angle, QColor.fromRgbF(*gc.get_rgb()), clip)
        self._lines.append(line)
        self._paint(line)

    def _paint(self, line: _PlacedText) -> None:
        pixels = self.buffer_rgba()  # type: ignore[no-untyped-call]
        image = QImage(pixels, int(self.width), int(self.height), QImage.Format.Format_RGBA8888_Premultiplied)
        with QPainter(image) as painter:
            if line.clip is not None:
                painter.setClipRect(line.clip)
            painter.setPen(line.colour)
            painter.translate(line.origin)
            painter.rotate(-line.angle)
            line.text.paint(painter, 0, 0)
