"""The 2x2 heatmap, with the selected measure's two sides outlined."""

from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from matplotlib.text import Text

from confusion_gui.charts.chart import DASHED, FONT_SIZE, SMALL
from confusion_gui.charts.points_chart import PointsChart
from confusion_gui.charts.text_fitting import width_of, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Cell
from confusion_gui.present import matrix, numbers
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import Palette, blend, ink_on

# In points.
_MARGIN = 4
_GAP = 2
_INSET = 5
_NARROW = 270


def _position(cell: Cell) -> tuple[int, int]:
    return int(not cell.actually_positive), int(not cell.predicted_positive)


class Heatmap(PointsChart):
    inches = (5.0, 3.8)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._tiles = {cell: Rectangle((0, 0), 1, 1, linewidth=0, antialiased=False) for cell in Cell}
        self._inner = {cell: Rectangle((0, 0), 1, 1, fill=False, linewidth=2) for cell in Cell}
        self._outer = PathPatch(Path([(0, 0)]), fill=False, linewidth=1.6, linestyle=DASHED, edgecolor=palette.ink)
        for patch in (*self._tiles.values(), *self._inner.values(), self._outer):
            patch.set_transform(self.points)
            self.figure.add_artist(patch)
        self._headings = {cell: self._text(matrix.cell_heading(cell)) for cell in Cell}
        self._counts = {cell: self._text(weight="bold") for cell in Cell}
        self._captions = {cell: self._text() for cell in Cell}
        self._columns = [self._text(), self._text()]
        self._rows = [self._text(), self._text()]
        self._axis_names = ["", "", "", ""]
        self._outlined: frozenset[Cell] = frozenset()
        self._left = self._top = self._width = self._height = 1.0
        self.live = [
            *self._tiles.values(),
            *self._inner.values(),
            self._outer,
            *self._headings.values(),
            *self._counts.values(),
            *self._captions.values(),
        ]

    def _text(self, text: str = "", weight: str = "normal") -> Text:
        return self.add_text(text, ha="center", va="center", weight=weight, color=self.palette.muted)

    def show(self, analysis: Analysis, focus: Focus) -> None:
        counts, names, palette = analysis.counts, analysis.names, self.palette
        solid = dashed = frozenset[Cell]()
        if focus.cell:
            solid = frozenset({focus.cell})
        elif focus.outlined:
            solid, dashed = analysis.scorecard.measures[analysis.scorecard.nearest(focus.measure)].outlined
        for cell in Cell:
            share = matrix.cell_share(counts, cell, focus.shading)
            ends = (palette.right_faint, palette.right) if cell.is_right else (palette.wrong_faint, palette.wrong)
            shade = blend(*ends, float(share or 0))
            self._tiles[cell].set_facecolor(shade)
            ink = ink_on(shade)
            self._inner[cell].set_visible(cell in solid)
            self._inner[cell].set_edgecolor(ink)
            self._counts[cell].set_text(numbers.count(counts.weighted[cell]))
            caption = (
                matrix.weight_caption(counts[cell])
                if counts.is_weighted
                else matrix.share_caption(share, focus.shading)
            )
            self._captions[cell].set_text(caption)
            for texts in (self._headings, self._counts, self._captions):
                texts[cell].set_color(ink)
        if dashed != self._outlined:
            self._outlined = dashed
            self._outer.set_path(self._outline())
        self._axis_names = [
            heading(name)
            for heading in (matrix.predicted_heading, matrix.actual_heading)
            for name in (names.positive, names.negative)
        ]
        self.set_backdrop(self._axis_names)
        self._fit_counts()
        self.description = matrix.matrix_description(counts, names)

    def fit(self) -> None:
        width, height = self.size
        size = FONT_SIZE if width >= _NARROW else SMALL
        leads = [name[: name.find(": ") + 1] for name in self._axis_names[2:]]  # "Rater A:" stays on one line
        longest = max(width_of(word, size) for word in (*leads, *" ".join(self._axis_names[2:]).split()))
        self._left = (
            min(max(longest + 2, 0.2 * width * (width >= _NARROW)), 7.5 * FONT_SIZE, 0.27 * width) + 1.5 * _MARGIN
        )
        self._width = (width - self._left - _MARGIN) / 2
        names = self._axis_names[:2]
        can_borrow = sum(width_of(name, size) for name in names) < 2 * self._width  # room from a shorter neighbour
        room = self._width + (6 if can_borrow else -6)
        columns = [wrapped(name, room, lines=2 if height > 130 else 1, size=size) for name in names]
        heading_height = (1 + max(name.count("\n") for name in columns)) * 1.35 * size
        self._top = height - heading_height - 1.5 * _MARGIN
        self._height = (self._top - _MARGIN) / 2
        for index in (0, 1):
            x, y = self._corner(index + 0.5, index + 0.5)
            self._columns[index].set(text=columns[index], position=(x, height - heading_height / 2 - 1), size=size)
            row_name = wrapped(self._axis_names[2 + index], self._left - 1.5 * _MARGIN, lines=3, size=size)
            self._rows[index].set(text=row_name, position=((self._left - _MARGIN) / 2, y), size=size)
        is_roomy = self._height >= 5.5 * FONT_SIZE  # for three lines; a lower cell leaves out its share
        spread = 0.24 if self._height >= 8 * FONT_SIZE else 0.28
        small = min(FONT_SIZE, self._height / (6.2 if is_roomy else 4.6), self._width / 9.5)
        widest = max(width_of(text.get_text()) for text in self._headings.values())
        heading_size = min(small, (self._width - 2 * _GAP) / widest)
        for cell in Cell:
            row, column = _position(cell)
            for rectangle, inset in ((self._tiles[cell], _GAP), (self._inner[cell], _INSET)):
                x, y = self._corner(row + 1, column)
                rectangle.set_bounds(x + inset, y + inset, self._width - 2 * inset, self._height - 2 * inset)
            self._headings[cell].set(
                position=self._corner(row + (0.5 - spread if is_roomy else 0.33), column + 0.5), size=heading_size
            )
            self._counts[cell].set_position(self._corner(row + (0.51 if is_roomy else 0.66), column + 0.5))
            self._captions[cell].set(
                position=self._corner(row + 0.5 + spread, column + 0.5), size=small, visible=is_roomy
            )
        self._outer.set_path(self._outline())
        self._fit_counts()

    def _corner(self, row: float, column: float) -> tuple[float, float]:
        """The place in points of a position counted in cells from the top left."""
        return self._left + column * self._width, self._top - row * self._height

    def _fit_counts(self) -> None:
        widest = max(width_of(text.get_text()) for text in self._counts.values()) or 1
        size = max(int(min(2.8 * FONT_SIZE, 0.27 * self._height, (self._width - 3 * _INSET) / widest)), 1)
        for text in self._counts.values():
            text.set_fontsize(size)

    def _outline(self) -> Path:
        """Every edge that just one of the outlined cells has."""
        edges: set[tuple[tuple[int, int], tuple[int, int]]] = set()
        for row, column in map(_position, self._outlined):
            a, b, c, d = (row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)
            edges ^= {(a, b), (a, c), (b, d), (c, d)}
        return Path.make_compound_path(*(Path([self._corner(*end) for end in edge]) for edge in sorted(edges)))

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell at a position in pixels, if any."""
        return next((cell for cell, tile in self._tiles.items() if tile.get_window_extent().contains(x, y)), None)
