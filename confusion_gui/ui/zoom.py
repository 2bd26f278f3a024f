"""The steps of zoom, and which of them a screen has room for."""

from PySide6.QtCore import QSize

ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200, 250, 300)  # percent

_MENU_BAR = 2.3  # ems


def zoomed(pixels: int, zoom: int) -> int:
    return round(pixels * zoom / 100)


def least_size(text_size: int, *, has_data: bool = False) -> QSize:
    """The least room under the menu bar in which the window can be laid out, for typed counts or for a file."""
    return (QSize(64, 36) if has_data else QSize(50, 29)) * text_size


def needed_size(text_size: int, *, has_data: bool) -> QSize:
    return least_size(text_size, has_data=has_data) + QSize(0, round(_MENU_BAR * text_size))


def fitting(zoom: int, text_size: int, room: QSize, *, has_data: bool) -> int:
    """This zoom, or the largest under it at which the window still fits the room. 100% always counts as fitting."""

    def fits(step: int) -> bool:
        return step <= 100 or room.expandedTo(needed_size(zoomed(text_size, step), has_data=has_data)) == room

    return max(step for step in ZOOMS if step <= zoom and fits(step))
