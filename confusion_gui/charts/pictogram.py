"""The cases as marks, one band for each cell, with the selected measure's two sides outlined."""

import math
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from matplotlib.transforms import Bbox, TransformedBbox

from confusion_gui.charts.chart import DASHED, FONT_SIZE, SMALL
from confusion_gui.charts.points_chart import PointsChart
from confusion_gui.charts.text_fitting import shortened, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.formula import Operator
from confusion_gui.core.outcomes import OUTCOMES
from confusion_gui.core.picture import picture_of
from confusion_gui.present import matrix
from confusion_gui.present.estimates import value_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette
from confusion_gui.present.picture import pictured
from confusion_gui.present.translation import show, tr, tr_n

# In this order the cells of recall, precision, F1 and specificity each lie side by side.
_SHAPES = {Cell.FN: "X", Cell.TP: "o", Cell.FP: "^", Cell.TN: "s"}
_FILL = {"X": 0.82, "o": 0.76, "^": 0.78, "s": 0.66}  # of the pitch, so that the shapes look equally heavy
_ROW_LENGTHS = (10, 20, 25, 40, 50, 60, 70, 80, 100)
_CROWD = 200
# In points.
_MARGIN = 9
_HEADER = 20
_LINE = 1.35 * SMALL
_LEAST_BAND = 26
_GAP = 10
_LEGEND_INDENT = 23
_HEADING_WIDTH = 175
_KEY_WIDTH = 88
_LARGEST_PITCH = 24


@dataclass(frozen=True)
class _MarkGrid:
    per_row: int
    pitch: float
    headroom: float  # for a band's legend, where that stands above its marks

    def rows_of(self, marks: int) -> int:
        return math.ceil(marks / self.per_row)

    def height_of(self, marks: int) -> float:
        return max(self.headroom + self.rows_of(marks) * self.pitch, self.headroom or _LEAST_BAND)


def _largest_grid(marks: Counts, width: float, height: float, headroom: float, pixel: float) -> _MarkGrid:
    """The largest grid that fits. Its pitch is whole pixels, or the marks would be unevenly spaced."""
    for pixels in range(max(int(_LARGEST_PITCH / pixel), 1), 0, -1):
        fitting = [length for length in _ROW_LENGTHS if length * pixels * pixel <= width]
        grid = _MarkGrid(fitting[-1] if fitting else 1, pixels * pixel, headroom)
        if fitting and sum(grid.height_of(marks[cell]) for cell in Cell) <= height:
            break
    return grid


def _frames(boxes: list[tuple[float, float, float, float]]) -> tuple[list[float], list[float]]:
    """One broken line around each (left, bottom, right, top)."""
    xs = [x for left, _, right, _ in boxes for x in (left, right, right, left, left, math.nan)]
    ys = [y for _, bottom, _, top in boxes for y in (top, top, bottom, bottom, top, math.nan)]
    return xs, ys


def _within(name: str, points: float) -> str:
    return shortened(name, points / (SMALL / 2))


class Pictogram(PointsChart):
    inches = (6.5, 4.0)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        styles = {
            cell: {"marker": shape, "color": palette.right if cell.is_right else palette.wrong, "markeredgewidth": 0}
            for cell, shape in _SHAPES.items()
        }
        self.marks = {cell: self.add_line(linestyle="", snap=False, **style) for cell, style in styles.items()}
        self._samples = {cell: self.add_line(markersize=8, **style) for cell, style in styles.items()}
        self._headings = {cell: self.add_text(weight="bold") for cell in _SHAPES}
        self._legend_area = Bbox.unit()
        clip = TransformedBbox(self._legend_area, self.points)  # a name in wide letters must not reach the marks
        self._classes = {
            cell: self.add_text(size=SMALL, color=palette.muted, clip_box=clip, clip_on=True) for cell in _SHAPES
        }
        self.solid = self.add_line(color=palette.ink, linewidth=1.6)
        self.dashed = self.add_line(color=palette.ink, linewidth=1.3, linestyle=DASHED)
        self._keys = [self.add_text(size=SMALL, color=palette.muted) for _ in range(2)]
        self._title = self.add_text(weight="bold", size=1.1 * FONT_SIZE)
        self._caption = self.add_text(size=SMALL, color=palette.muted, va="top")
        self._picture = picture_of(Counts(tp=0, fn=0, fp=0, tn=0))
        self._class_names: dict[Cell, tuple[str, str]] = dict.fromkeys(Cell, ("", ""))
        self._sides: tuple[frozenset[Cell], frozenset[Cell]] = (frozenset(), frozenset())
        self._bands: dict[Cell, tuple[float, float]] = {}  # bottom and top
        self.live = [*self.figure.artists, *self.figure.texts]  # any count can move every band

    def show(self, analysis: Analysis, focus: Focus) -> None:
        picture = self._picture = picture_of(analysis.counts, analysis.document.options.prevalence)
        names = (analysis.names.negative, analysis.names.positive)
        lines = []
        for cell in _SHAPES:
            marks = picture.marks[cell]
            amount = tr_n("{n} mark", "{n} marks", marks) if picture.is_scaled else show(marks)
            self._headings[cell].set_text(f"{matrix.cell_heading(cell)}: {amount}")
            self._class_names[cell] = (
                matrix.actual_heading(names[cell.actually_positive]),
                matrix.predicted_heading(names[cell.predicted_positive]),
            )
            lines.append(f"{matrix.cell_description(cell, analysis.names)}: {amount}")
        self._show_selection(analysis, focus)
        keys = [
            f"{key.get_text()}: {show(tuple(cell.name for cell in Cell if cell in side))}"
            for key, side in zip(self._keys, self._sides, strict=True)
            if key.get_text()
        ]
        self.description = "\n".join((show(picture.caption), *lines, self._title.get_text(), *keys))
        self.fit()

    def _show_selection(self, analysis: Analysis, focus: Focus) -> None:
        if focus.cell:
            self._title.set_text(show(OUTCOMES[focus.cell].name))
            self._sides, words = (frozenset({focus.cell}), frozenset()), ("", "")
        else:
            estimate = pictured(analysis, self._picture, focus.measure)
            measure = estimate.measure
            self._title.set_text(f"{show(measure.name)}: {value_text(estimate)}")
            self._sides = (frozenset(), frozenset()) if "prevalence" in measure.variables else measure.outlined
            is_fraction = measure.formula.operator is Operator.QUOTIENT
            words = (tr("Numerator"), tr("Denominator")) if is_fraction else (tr("First term"), tr("Second term"))
        for key, word, side in zip(self._keys, words, self._sides, strict=True):
            key.set_text(word if side else "")

    @property
    def _is_crowded(self) -> bool:
        """Whether the marks need the whole width, with each legend above its marks rather than beside them."""
        return self._picture.marks.total > _CROWD

    @property
    def _legend_width(self) -> float:
        return self.size[0] - _MARGIN if self._is_crowded else min(0.47 * self.size[0], 26 * FONT_SIZE)

    def _place_marks(self) -> None:
        width, height = self.size
        left, headroom = (_MARGIN, _LINE + 2) if self._is_crowded else (self._legend_width, 0)
        caption = wrapped(show(self._picture.caption), width, lines=3, size=SMALL)
        footer = (caption.count("\n") + 1) * _LINE + _MARGIN + 2
        top = height - _HEADER - _MARGIN
        room = (width - left - _MARGIN, top - footer - 3 * _GAP)
        grid = _largest_grid(self._picture.marks, *room, headroom, 72 / self.figure.dpi)
        for cell, line in self.marks.items():
            marks = self._picture.marks[cell]
            rows, columns = np.divmod(np.arange(marks), grid.per_row)
            band = grid.height_of(marks)
            first_row = top - (headroom + band - (grid.rows_of(marks) - 1) * grid.pitch) / 2
            line.set_data(left + (columns + 0.5) * grid.pitch, first_row - rows * grid.pitch)
            line.set_markersize(_FILL[_SHAPES[cell]] * grid.pitch)
            self._bands[cell] = (top - band, top)
            top -= band + _GAP
        self._caption.set(text=caption, position=(2, top + _GAP - _MARGIN - 1))

    def _place_legends(self) -> None:
        right = self._legend_width - 4
        self._legend_area.set_points(np.array([(0, 0), (right, self.size[1])]))
        for cell, (bottom, top) in self._bands.items():
            y = top - 9.5 if self._is_crowded else (bottom + top) / 2 + 3
            self._samples[cell].set_data([_LEGEND_INDENT - 9], [y + 3.5])
            self._headings[cell].set_position((_LEGEND_INDENT, y))
            below = (_LEGEND_INDENT, y - 13)
            position = (_LEGEND_INDENT + _HEADING_WIDTH, y) if self._is_crowded else below
            room = (right - position[0]) / 2
            names = " · ".join(_within(name, room) for name in self._class_names[cell])
            self._classes[cell].set_text(names)
            self._classes[cell].set_position(position)

    def fit(self) -> None:
        self._place_marks()
        self._place_legends()
        self._place_outlines()

    def _place_outlines(self) -> None:
        width, height = self.size
        baseline = height - _HEADER + 6
        self._title.set_position((2, baseline))
        for index, (line, outset) in enumerate(((self.solid, 2.5), (self.dashed, 6))):
            boxes = [
                (8 - outset, bottom - outset, width - 8 + outset, top + outset)
                for bottom, top in self._runs(self._sides[index])
            ]
            x = width - (2 - index) * _KEY_WIDTH
            self._keys[index].set_position((x + 22, baseline))
            if self._keys[index].get_text():
                boxes.append((x, baseline - 2, x + 17, baseline + 9))
            line.set_data(*_frames(boxes))

    def _runs(self, cells: frozenset[Cell]) -> list[tuple[float, float]]:
        """The bottom and top of each unbroken run of these cells' bands."""
        runs = [list(run) for is_in, run in groupby(_SHAPES, cells.__contains__) if is_in]
        return [(self._bands[run[-1]][0], self._bands[run[0]][1]) for run in runs]
