"""Order of the classes: grades that are words get weighted kappa once the user has put them in order."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row


class ClassOrder(QDialog):
    def __init__(self, parent: QWidget, state: State) -> None:
        super().__init__(parent)
        self._state = state
        self.setObjectName("class_order")
        self.setWindowTitle(tr("Order of the classes"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._classes = QListWidget()
        self._classes.setAccessibleName(self.windowTitle())
        self._classes.addItems(list(map(str, state.document.labels_as_read)))
        self._classes.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self._classes.setCurrentRow(0)
        moves = (button(text, partial(self._move, step), kind=None) for text, step in ((tr("Up"), -1), (tr("Down"), 1)))
        use = button(tr("Use this order"), self._use, kind="primary")
        self.setLayout(
            column(
                Label(tr("Put the lowest class first. Classes with an order get weighted kappa."), wrap=True),
                row(self._classes, column(*moves, None)),
                row(None, button(tr("No order"), partial(self._read_with, None), kind=None), use),
                gap=10,
                margins=(14, 12),
            )
        )
        use.setDefault(True)
        self.resize(theme.em(28), theme.em(24))
        self.open()

    def _move(self, step: int) -> None:
        classes, at = self._classes, self._classes.currentRow()
        if 0 <= at + step < classes.count():
            classes.insertItem(at + step, classes.takeItem(at))
            classes.setCurrentRow(at + step)

    def _use(self) -> None:
        self._read_with(tuple(self._classes.item(at).text() for at in range(self._classes.count())))

    def _read_with(self, order: tuple[str, ...] | None) -> None:
        self._state.opener.replan(order=order)
        self.close()
