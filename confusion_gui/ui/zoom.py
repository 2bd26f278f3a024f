"""The steps of zoom, and which of them a screen has room for."""

from PySide6.QtCore import QSize

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)  # percent

_MENU_BAR = 2.3  # ems


def zoomed(pixels: int, zoom: int) -> int:
    return round(pixels * zoom / 100)


def least_size(text_size: int) -> QSize:
    """The least room under the menu bar in which the window can be laid out."""
    return QSize(50, 29) * text_size


def fitting(zoom: int, text_size: int, room: QSize) -> int:
    """This zoom, or the largest under it at which the window still fits the room. 100% always counts as fitting."""

    def fits(step: int) -> bool:
        size = zoomed(text_size, step)
        needed = least_size(size) + QSize(0, round(_MENU_BAR * size))
        return step <= 100 or room.expandedTo(needed) == room

    return max(step for step in ZOOMS if step <= zoom and fits(step))
