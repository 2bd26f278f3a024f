"""What every chart shares: the bundled fonts, the palette, and redrawing only what changed."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar

import matplotlib
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.focus import Focus
from confusion_gui.present.fonts import font_files
from confusion_gui.present.palette import Palette

FONT_SIZE = 10
SMALL = 0.9 * FONT_SIZE
DASHED = (0, (3.5, 2))  # the outline of a formula's second side
_NOT_STYLE = ("backend", "interactive")


@cache
def _font_families() -> tuple[str, ...]:
    families: dict[str, None] = {}
    for font in font_files():
        font_manager.fontManager.addfont(font)
        families[font_manager.fontManager.ttflist[-1].name] = None
    return (*families, "DejaVu Sans")  # matplotlib's own comes last, for signs such as ≥ that Noto Sans lacks


def _style() -> dict[Any, Any]:
    return {
        "font.family": list(_font_families()),
        "font.size": FONT_SIZE,
        "text.parse_math": False,  # a class may be named $a_b$
        "text.usetex": False,
        "svg.fonttype": "path",
        "svg.hashsalt": "chart",  # so that the same chart gives the same file
    }


@contextmanager
def own_settings() -> Iterator[None]:
    """Make and draw a chart apart from the caller's matplotlib settings, which are put back afterwards."""
    defaults = {key: matplotlib.rcParamsDefault[key] for key in matplotlib.rcParamsDefault if key not in _NOT_STYLE}
    with warnings.catch_warnings(), matplotlib.rc_context(defaults | _style()):
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # the boxes drawn say so well enough
        yield


class Chart:
    """A figure that the window shows live and the exports save.

    A subclass makes its artists once, and its `show` method updates them in place. Those in `live` change at a
    keystroke or a drag; the rest are the backdrop, which the window redraws only after `set_backdrop` sees a change.
    A chart is made for one palette and language.
    """

    inches: ClassVar[tuple[float, float]] = (5.5, 4.0)  # when it is saved

    def __init__(self, palette: Palette) -> None:
        matplotlib.rcParams.update(_style())  # for good in the window; a library call is inside `own_settings`
        self.palette = palette
        self.figure = Figure(figsize=self.inches, facecolor=palette.surface)
        self.live: list[Artist] = []
        self.backdrop: object = None
        self.stands_alone = True  # as a saved chart does; in the window, the tab around it says the rest
        self.description = ""  # the chart in words, for those who cannot see it

    @property
    def size(self) -> tuple[float, float]:
        """The figure's width and height, in points."""
        width, height = self.figure.get_size_inches()
        return 72 * width, 72 * height

    def show(self, analysis: Analysis, focus: Focus) -> None:
        raise NotImplementedError

    def set_backdrop(self, key: object) -> bool:
        """Record what the backdrop depends on, and say whether that changed."""
        changed, self.backdrop = key != self.backdrop, key
        return changed

    def fit(self) -> None:
        """Adapt to the figure's size. Called before each draw of the backdrop."""
