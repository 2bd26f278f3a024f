"""The order in which the eye meets the controls, which is that of their layouts."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QGridLayout, QLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def move_focus(*roots: QWidget, forwards: bool) -> bool:
    """Focus the next control as it is seen. Parts are built as they are needed, so Qt's own order is that of chance."""
    stops, current = [stop for root in roots for stop in _stops(root)], QApplication.focusWidget()
    if not stops:
        return False
    place = stops.index(current) if current in stops else -forwards
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(place + (1 if forwards else -1)) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    if isinstance(widget, QComboBox):
        return
    laid_out = list(_members(layout)) if (layout := widget.layout()) else []
    loose = [each for each in widget.findChildren(QWidget, options=_DIRECT) if not each.isWindow()]
    for child in dict.fromkeys([*laid_out, *sorted(loose, key=lambda each: (each.y(), each.x()))]):
        yield from _stops(child)


def _members(layout: QLayout) -> Iterator[QWidget]:
    places = list(range(layout.count()))
    if isinstance(layout, QGridLayout):
        places.sort(key=layout.getItemPosition)  # type: ignore[arg-type]
    for item in filter(None, map(layout.itemAt, places)):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _members(inner)
