"""A dialog with a few fields, and beside them an answer that follows each keystroke."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from confusion_gui.export import as_text
from confusion_gui.present.report.blocks import Block, Section
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.tools.blocks import BlocksView
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row, scrolling


class Calculator(QDialog):
    """What is typed stays for as long as the window does. A subclass adds its fields, then calls `start`."""

    def __init__(self, parent: QWidget, state: State, name: str, title: str, introduction: str) -> None:
        super().__init__(parent)
        self.state = state
        self.values: dict[str, Any] = {}  # of the fields that hold one
        self.fields: dict[str, Field] = {}
        self._refused: set[str] = set()
        self._blocks: Sequence[Block] = ()
        self.setObjectName(name)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._grid, self._answer = QGridLayout(), BlocksView()
        self._grid.setColumnStretch(0, 1)
        form, page = QWidget(), QWidget()
        form.setLayout(column(Label(introduction, tone="muted", wrap=True), self._grid, None, gap=10))
        form.setFixedWidth(theme.em(20))
        self.page = column(self._answer, None, gap=8, margins=(4, 0))
        page.setLayout(self.page)
        self._copy = button(tr("Copy"), self._copy_answer, kind=None)
        close = button(tr("Close"), self.close, kind=None)
        self.buttons = row(None, self._copy, close)
        self.setLayout(column(row(form, scrolling(page), gap=14), self.buttons, gap=10, margins=(14, 12)))
        self.resize(QSize(theme.em(68), theme.em(42)).boundedTo(parent.screen().availableSize() - QSize(40, 60)))

    def add_field(
        self, key: str, title: str, read: Callable[[str], object], *, unit: str = "%", text: str = ""
    ) -> None:
        field = self.fields[key] = Field(title, partial(self._typed, key, read))
        field.setObjectName(f"{self.objectName()}_{key}")
        field.problem.setObjectName(f"problem_{key}")
        line = self._grid.rowCount()
        for place, widget in enumerate((Label(title, wrap=True), field, Label(unit, tone="muted"))):
            self._grid.addWidget(widget, line, place)
        self._grid.addWidget(field.problem, line + 1, 0, 1, 3)
        field.setText(self.state.drafts.get(field.objectName(), text))

    def start(self) -> None:
        for field in self.fields.values():
            if field.text():
                field.textEdited.emit(field.text())
        self._follow()
        self.open()
        next(iter(self.fields.values())).setFocus()

    def answer(self) -> None:
        """Work out the answer to `values`, and show it."""
        raise NotImplementedError

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self._answer.show_blocks(blocks)
        self._copy.setEnabled(bool(blocks))

    def ask_for(self, keys: Sequence[str], reason: str) -> None:
        """Say what is lacking, beside the first of these fields that is empty."""
        self.fields[next((key for key in keys if key not in self.values), keys[-1])].problem.say(reason)

    def _typed(self, key: str, read: Callable[[str], object], text: str) -> None:
        self.state.drafts[self.fields[key].objectName()] = text
        self.values.pop(key, None)
        self._refused.add(key)
        try:
            if text.strip():
                self.values[key] = read(text)
            self._refused.discard(key)
        finally:
            self._follow()

    def _follow(self) -> None:
        for key in self.fields.keys() - self._refused:
            self.fields[key].problem.say("")
        self.withdraw()
        if self._refused:  # an answer that left that field out would pass for the whole
            self.show_blocks(())
        else:
            self.answer()

    def withdraw(self) -> None:
        """Drop whatever belongs to the last answer, other than its blocks."""

    def _copy_answer(self) -> None:
        QGuiApplication.clipboard().setText(as_text.of_sections([Section(self.windowTitle(), tuple(self._blocks))]))
