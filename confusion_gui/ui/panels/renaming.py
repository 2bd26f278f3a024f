"""Naming the positive and the negative class while the fields of counts are out of sight."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import Item, column


def name_field(state: State, *, positive: bool) -> Field:
    title = tr("Positive class") if positive else tr("Negative class")
    field = Field(title, partial(state.rename, positive=positive), width=None)
    field.setMaxLength(200)
    field.editingFinished.connect(state.close_step)
    return field


def rename_classes(parent: QWidget, state: State) -> None:
    from PySide6.QtWidgets import QDialog, QDialogButtonBox

    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(tr("Rename classes"))
    items: list[Item] = []
    for side, name in zip(("positive", "negative"), state.document.names, strict=True):
        if side == "positive" or state.document.cases.is_binary:
            field = name_field(state, positive=side == "positive")
            field.setObjectName(f"rename_{side}")
            field.show_value(show(name))
            items += [Label(field.accessibleName(), tone="muted"), field, field.problem]
    close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    close.rejected.connect(dialog.close)
    dialog.setLayout(column(*items, 6, close, gap=4, margins=(14, 12)))
    dialog.open()
