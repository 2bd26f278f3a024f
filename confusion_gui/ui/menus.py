"""Builds the menu bar, and the buttons at its end, from the table of actions."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar, QPushButton, QWidget

from confusion_gui.core.examples import SCREENING
from confusion_gui.present import language
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.actions import (
    CONTINUE,
    COPY,
    EXPORT,
    MENUS,
    OPEN,
    UNDO,
    Action,
    Entry,
    Menu,
    language_action,
    shortcuts,
)
from confusion_gui.ui.host import Host
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.layouts import row
from confusion_gui.ui.widgets.looks import literal


class MenuBar(QMenuBar):
    def __init__(self, window: Host) -> None:
        super().__init__()
        self._window, self._state = window, window.state
        self._menus: dict[int, QMenu] = {}
        self._conditional: list[tuple[QAction | QPushButton, Callable[[State], bool]]] = []
        for menu in MENUS:
            self.addMenu(self._menu(menu, self))
        self._buttons = QWidget(self)
        shortlist: tuple[Action | Menu, ...] = (OPEN, UNDO, COPY, EXPORT, self._next_language())
        self._continue = self._continue_button()
        self._buttons.setLayout(row(self._continue, *map(self._button, shortlist), gap=4))
        self.setCornerWidget(self._buttons)
        self.destroyed.connect(self._state.changed.connect(self._refresh))
        self._refresh()

    def _continue_button(self) -> QPushButton:
        names = self._window.memory.last_work or ""
        short = self.fontMetrics().elidedText(names, Qt.TextElideMode.ElideMiddle, theme.em(13))
        text = tr("Continue with “{name}”", name=short) if names else tr("Continue with your last counts")
        widget = button(text, partial(self._run, CONTINUE), kind="offer")
        widget.setObjectName("button_continue")
        widget.hide()
        return widget

    @staticmethod
    def _next_language() -> Action:
        codes = language.available()
        return language_action(codes[(codes.index(language.current().code) + 1) % len(codes)])

    def _menu(self, spec: Menu, parent: QWidget) -> QMenu:
        menu = self._menus[id(spec)] = QMenu(show(spec.text), parent)
        menu.aboutToShow.connect(partial(self._prepare, spec))
        if isinstance(spec.entries, tuple):
            self._fill(menu, spec.entries)
        return menu

    def _fill(self, menu: QMenu, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                menu.addMenu(self._menu(entry, menu))
            else:
                action = menu.addAction(literal(show(entry.title)))
                action.setObjectName(f"action_{entry.id}")
                action.setShortcuts(shortcuts(entry))
                action.setCheckable(entry.checked is not None)
                action.triggered.connect(lambda _=False, entry=entry: self._run(entry))
                if entry.keys:
                    self._conditional.append((action, entry.enabled))

    def _prepare(self, spec: Menu) -> None:
        # Entries with no shortcut need be right only while their menu is open.
        menu, entries = self._menus[id(spec)], spec.entries
        if not isinstance(entries, tuple):
            entries = tuple(entries(self._window))
            menu.clear()
            self._fill(menu, entries)
        for entry, action in zip(entries, menu.actions(), strict=True):
            if entry is not None:
                has_work = entry is not CONTINUE or self._window.memory.last_work is not None
                action.setEnabled(has_work and entry.enabled(self._state))
            if isinstance(entry, Action) and entry.checked:
                action.setChecked(entry.checked(self._window))

    def _button(self, entry: Action | Menu) -> QPushButton:
        if isinstance(entry, Action):
            widget = button(show(entry.title), partial(self._run, entry), kind="flat")
            widget.setObjectName(f"button_{entry.id}")
        else:
            widget = button(show(entry.text), lambda: None, kind="menu")
            widget.setMenu(self._menus[id(entry)])
        self._conditional.append((widget, entry.enabled))
        return widget

    def _run(self, action: Action) -> None:
        if action.enabled(self._state):
            action.run(self._window)

    def _refresh(self) -> None:
        is_offered = self._window.memory.last_work is not None and self._state.document is SCREENING
        if is_offered == self._continue.isHidden():
            self._continue.setVisible(is_offered)
            self._buttons.adjustSize()
            self.setCornerWidget(self._buttons)  # which places it anew
        for control, enabled in self._conditional:
            control.setEnabled(enabled(self._state))
