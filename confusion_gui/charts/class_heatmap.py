"""The whole matrix of more than two classes, with any positive class's row and column outlined."""

import math
from fractions import Fraction
from itertools import chain

import numpy as np
from matplotlib.colors import to_hex, to_rgb
from matplotlib.patches import Rectangle
from numpy.typing import NDArray

from confusion_gui.charts.chart import FONT_SIZE, SMALL, Chart
from confusion_gui.charts.text_fitting import LETTER, shortened, shortened_apart, width_of, wrapped
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.classes import Classes
from confusion_gui.core.tally import Matrix
from confusion_gui.present import numbers
from confusion_gui.present.focus import Focus
from confusion_gui.present.matrix import SHADINGS, Shading
from confusion_gui.present.palette import Palette, blend, ink_on
from confusion_gui.present.translation import show, tr

_Floats = NDArray[np.float64]

# In points.
_LINE = 1.35 * SMALL
_SMALLEST_COUNT = 6.5
_SMALLEST_TILE = 1.6  # finer cells are merged, each tile taking its darkest, so that none falls between the pixels
_RULED_FROM = 7

_LONGEST_NAME = 60  # characters
_MOST_DESCRIBED = 12  # classes
_FAINTEST = 0.08  # of the full shade, so that a single case shows against an empty cell


def _dense(matrix: Matrix, size: int) -> _Floats:
    pairs = np.fromiter(chain.from_iterable(matrix.pairs), np.int32).reshape(-1, 2)
    counts = np.zeros((size, size))
    counts[pairs[:, 0], pairs[:, 1]] = np.fromiter(matrix.pairs.values(), np.float64)
    return counts


def _shares(counts: _Floats, shading: Shading) -> _Floats:
    whole = {
        "row": counts.sum(1, keepdims=True),
        "column": counts.sum(0, keepdims=True),
        "total": counts.sum(keepdims=True),
        "count": counts.max(keepdims=True),
    }[shading]
    shares: _Floats = counts / np.where(whole > 0, whole, 1)
    return shares


def _merged(shares: _Floats, stride: int) -> _Floats:
    starts = np.arange(0, len(shares), stride)
    return np.maximum.reduceat(np.maximum.reduceat(shares, starts, 0), starts, 1)


def _description(classes: Classes) -> str:
    labels, pairs = classes.labels, classes.matrix.weighted.pairs
    if len(labels) > _MOST_DESCRIBED:
        return tr("A matrix of {classes} classes, with actual classes in its rows.", classes=len(labels))
    return "\n".join(
        tr(
            "Actually “{actual}”, predicted “{predicted}”: {cases}",
            actual=labels[row],
            predicted=labels[at],
            cases=cases,
        )
        for (row, at), cases in sorted(pairs.items())
        if cases
    )


class ClassHeatmap(Chart):
    inches = (6.0, 5.6)

    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._axes = self.figure.add_axes((0, 0, 1, 1))
        self._axes.set_axis_off()
        self._matrix = Matrix({})
        self._counts = np.zeros((1, 1))
        self._names = [""]
        self._shading: Shading = "row"
        self._legend = ""
        self._row, self._column = (
            Rectangle((0, 0), 1, 1, fill=False, edgecolor=palette.ink, linewidth=1.6, transform=self._axes.transData)
            for _ in range(2)
        )
        self.figure.add_artist(self._row)
        self.figure.add_artist(self._column)
        self._caption = self.figure.text(0.5, 0.008, "", ha="center", va="bottom", size=SMALL, color=palette.muted)
        self.live = [self._row, self._column, self._caption]

    def show(self, analysis: Analysis, focus: Focus) -> None:
        classes = analysis.classes
        assert classes is not None
        size = len(classes.labels)
        if self.set_backdrop((classes.matrix, classes.labels, focus.shading)):
            if (matrix := classes.matrix.weighted) is not self._matrix:
                self._matrix, self._counts = matrix, _dense(matrix, size)
            self._names, self._shading = list(map(show, classes.labels)), focus.shading
            self.description = _description(classes)
        is_whole = analysis.document.scope == "all_classes"
        positive = 0 if is_whole else analysis.document.positive
        pair = focus.pair if is_whole and not self.stands_alone else None
        self._row.set(
            bounds=(*pair[::-1], 1, 1) if pair else (0, positive, size, 1), visible=bool(pair) or not is_whole
        )
        self._column.set(bounds=(positive, 0, 1, size), visible=not is_whole)
        outlined = tr("Outlined: the positive class, “{name}”.", name=shortened(self._names[positive], 24))
        saved = f"{tr('Saved predictions')}. " if analysis.document.threshold else ""
        self._legend = "" if is_whole else saved + outlined
        if self._matrix is not classes.matrix:
            self._legend = f"{tr('Weighted')}. {self._legend}".strip()
        self._fit_caption()

    def _fit_caption(self) -> None:
        width = self.size[0]
        shades = tr("Blue is right and orange is wrong, shaded by {shading}.", shading=SHADINGS[self._shading])
        lines = filter(None, (self._legend, shades if self.stands_alone else ""))
        self._caption.set_text("\n".join(wrapped(line, width, lines=1, size=0.9 * SMALL) for line in lines))

    def fit(self) -> None:
        axes, size, (width, height) = self._axes, len(self._names), self.size
        for artist in (*axes.images, *axes.collections, *axes.texts):
            artist.remove()
        self._fit_caption()
        widest = max(width_of(name[:_LONGEST_NAME], SMALL) for name in self._names)
        longest = math.ceil(widest / LETTER)
        row_letters = min(longest, max(int(0.24 * width / LETTER), 3))
        left = _LINE + LETTER * (row_letters + 1.2)
        across = max(width - left - 4, 1)
        is_whole = widest + 2 <= across / size
        letters = longest if is_whole else int(across / size / LETTER) - 1
        is_upright = letters >= min(longest, 6) or longest <= 3
        column_letters = max(letters, 3) if is_upright else min(longest, max(int(0.24 * height / LETTER), 3))
        top = _LINE + (_LINE if is_upright else LETTER * (column_letters + 0.4)) + 4
        bottom = _LINE * (0.2 + 1.2 * len(self._caption.get_text().splitlines()))
        down = max(height - top - bottom, 1)
        axes.set_position((left / width, bottom / height, across / width, down / height))
        cell_width, cell_height = across / size, down / size

        colours = self._paint(min(cell_width, cell_height))
        self._write_counts(colours, cell_width, cell_height)
        muted = self.palette.muted
        self._text(size / 2, (_LINE / 2 - top) / cell_height, tr("Predicted"), color=muted)
        self._text((_LINE / 2 - left) / cell_width, size / 2, tr("Actual"), color=muted, rotation=90)
        row_names, column_names = (shortened_apart(self._names, each) for each in (row_letters, column_letters))
        for at in range(0, size, math.ceil(0.85 * _LINE / cell_height)):
            self._text(-4 / cell_width, at + 0.5, row_names[at], ha="right")
        room = LETTER * (min(longest, column_letters) + 1) if is_upright else _LINE
        for at in range(0, size, 1 if is_whole else math.ceil(room / cell_width)):
            self._text(at + 0.5, -3 / cell_height, column_names[at], va="bottom", rotation=0 if is_upright else 90)

    def _text(self, x: float, y: float, text: str, **style: object) -> None:
        usual = {"ha": "center", "va": "center", "size": SMALL, "color": self.palette.ink}
        self._axes.text(x, y, text, usual | style)

    def _paint(self, cell: float) -> _Floats:
        """Paint the tiles and return their colours. An empty cell is blank."""
        axes, palette, size = self._axes, self.palette, len(self._names)
        stride = math.ceil(_SMALLEST_TILE / cell)
        shares = _shares(self._counts, self._shading)
        diagonal = np.diag(shares.diagonal())
        right, wrong = _merged(diagonal, stride), _merged(shares - diagonal, stride)
        colours: _Floats = np.full((*right.shape, 3), to_rgb(blend(palette.surface, palette.border, 0.18)))
        for own, shown, ends in (
            (right, right > 0, (palette.right_faint, palette.right)),
            (wrong, wrong > right, (palette.wrong_faint, palette.wrong)),
        ):
            faint, strong = np.array(list(map(to_rgb, ends)))
            colours[shown] = faint + (strong - faint) * (_FAINTEST + (1 - _FAINTEST) * own[shown, None])
        end = len(colours) * stride
        axes.imshow(colours, extent=(0, end, end, 0), aspect="auto", interpolation="nearest")
        if cell >= _RULED_FROM:
            for rule in (axes.hlines, axes.vlines):
                rule(range(1, size), 0, size, color=palette.surface, linewidth=1.2)
        axes.set(xlim=(0, size), ylim=(size, 0))
        return colours

    def _write_counts(self, colours: _Floats, cell_width: float, cell_height: float) -> None:
        widest = width_of(numbers.count(Fraction(self._counts.max())))
        size = min(
            1.2 * FONT_SIZE, 0.8 * cell_height, max(0.72 * cell_width / widest, min(SMALL, (cell_width - 3) / widest))
        )
        if size < _SMALLEST_COUNT:
            return
        for row, column in np.ndindex(self._counts.shape):
            count = self._matrix.pairs.get((row, column), 0)
            ink = ink_on(to_hex(tuple(colours[row, column]))) if count else self.palette.muted
            self._text(column + 0.5, row + 0.5, numbers.count(count), size=size, color=ink)

    def classes_at(self, x: float, y: float) -> tuple[int | None, int | None]:
        """The actual and the predicted class at a position in pixels. On a class's name, the other is None."""
        column, row = map(math.floor, self._axes.transData.inverted().transform((x, y)))
        places = range(len(self._names))
        return row if row in places else None, column if column in places else None
