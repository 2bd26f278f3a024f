"""A problem's matrix. Its cells are named, coloured and outlined only once the solution is on show."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from confusion_gui.core.counts import Cell
from confusion_gui.present.matrix import actual_heading, predicted_heading
from confusion_gui.present.translation import show
from confusion_gui.ui import theme
from confusion_gui.ui.state.practice import Practice
from confusion_gui.ui.widgets.fields import LineEdit
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import row

_CENTRE = Qt.AlignmentFlag.AlignCenter


class AnswerField(LineEdit):
    """The field for one part of the answer. Enter checks it, and then goes on."""

    def __init__(self, practice: Practice, part: str, name: str = "") -> None:
        super().__init__(name)
        self._practice, self._part = practice, part
        self.setObjectName(f"answer_{part}")
        self.setAlignment(_CENTRE)
        self.setFont(theme.font(1.3, bold=True))
        self.setMaxLength(40)
        self.textEdited.connect(partial(practice.write, part))
        self.returnPressed.connect(practice.check_or_go_on)

    def follow(self) -> None:
        if (text := self._practice.answers.get(self._part, "")) != self.text():
            self.setText(text)


class _Tile(QWidget):
    def __init__(self, practice: Practice, cell: Cell) -> None:
        super().__init__()
        self._practice, self._cell = practice, cell
        self._name, self._count = Label(bold=True, tone="muted"), Label(size=1.6, bold=True)
        self._name.setFixedWidth(theme.em(1.6))
        self._count.setAlignment(_CENTRE)
        self._count.setObjectName(f"given_{cell}")
        self.field = AnswerField(practice, cell)
        self.setLayout(row(self._name, self._count, self.field, theme.em(1.6), gap=2, margins=(theme.em(0.8), 4)))
        self.setFixedHeight(theme.em(3.8))

    def refresh(self, description: str) -> None:
        problem, cell = self._practice.problem, self._cell
        is_asked = problem.kind == "matrix"
        self._name.setText(cell.name if self._practice.is_solved else "")
        self._count.say("" if is_asked else show(problem.counts[cell]))
        self._count.setAccessibleDescription(description)
        self.field.setAccessibleName(description)
        self.field.setVisible(is_asked)
        self.field.follow()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, problem, cell = theme.palette(), self._practice.problem, self._cell
        fill, above, below = colours.ground, False, False
        if self._practice.is_solved:
            fill = colours.right_faint if cell.is_right else colours.wrong_faint
            first, second = problem.measure.outlined if problem.measure else ((problem.cell,), ())
            above, below = cell in first, cell in second
        outline = QPen(QColor(colours.ink), theme.em() / 9)
        dashes = QPen(outline)
        dashes.setStyle(Qt.PenStyle.DashLine)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(fill))
            painter.setPen(dashes if below else QPen(QColor(colours.border)))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            if above:
                painter.setPen(outline)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(5, 5, -5, -5), 4, 4)


class ProblemMatrix(QWidget):
    def __init__(self, practice: Practice) -> None:
        super().__init__()
        self._practice = practice
        self.tiles = {cell: _Tile(practice, cell) for cell in Cell}
        self._columns, self._rows = ([Label(tone="muted", wrap=True) for _ in range(2)] for _ in range(2))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        for index in (0, 1):
            self._columns[index].setAlignment(_CENTRE)
            grid.addWidget(self._columns[index], 0, 1 + index)
            grid.addWidget(self._rows[index], 1 + index, 0)
        for index, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, 1 + index // 2, 1 + index % 2)
        for index, stretch in enumerate((3, 5, 5)):
            grid.setColumnStretch(index, stretch)

    def refresh(self) -> None:
        for index, name in enumerate(self._practice.problem.story.names):
            self._columns[index].setText(predicted_heading(name))
            self._rows[index].setText(actual_heading(name))
        for index, tile in enumerate(self.tiles.values()):
            tile.refresh(f"{self._rows[index // 2].text()}, {self._columns[index % 2].text()}")
