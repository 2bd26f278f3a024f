"""Drives the real window with keys and clicks, and reads what is on it."""

import time
import warnings

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QWidget

from confusion_gui.ui.state.tabs import TABS
from confusion_gui.ui.window import Window

CELLS = ("tp", "fn", "fp", "tn")
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, language=None, size=(1024, 640)):
        self.window = Window(language)
        self.state = self.window.state
        if size:
            self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def settle(self, seconds=60):
        """Until background work is done and everything is painted."""
        deadline = time.monotonic() + seconds
        idle_rounds = 0
        while idle_rounds < 6:
            assert time.monotonic() < deadline, "the window is still busy"
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self.state.jobs.is_idle:
                idle_rounds += 1
            else:
                idle_rounds = 0
                time.sleep(0.002)

    def __getitem__(self, object_name):
        widget = self.window.findChild(QWidget, object_name)
        assert widget is not None, f"nothing is named {object_name}"
        return widget

    def type(self, text):
        """Into whatever has the focus; a tab character is the Tab key."""
        for character in text:
            target = QApplication.focusWidget()
            if character == "\t":
                QTest.keyClick(target, Qt.Key.Key_Tab)
            elif character.isascii():
                QTest.keyClicks(target, character)
            else:
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, character))
        self.settle()

    def press(self, keys):
        combination = QKeySequence(keys)[0]
        QTest.keyClick(QApplication.focusWidget() or self.window, combination.key(), combination.keyboardModifiers())
        self.settle()

    def fill(self, object_name, text):
        self[object_name].setFocus()
        self[object_name].selectAll()
        if text:
            self.type(text)
        else:
            self.press("Backspace")

    def type_counts(self, *counts):
        if not self["count_tp"].isVisible():
            self.choose("edit_counts")
        self.fill("count_tp", "\t".join(map(str, counts)))

    def why(self, key):
        """The reason that the form gives for one of its choices."""
        if not self[f"why_{key}"].isChecked():
            self.click(f"why_{key}")
        return self[f"reason_{key}"].text().replace("\u200b", "")  # where a long word may wrap

    def click(self, name):
        """The visible button with this object name or accessible name."""
        buttons = self.window.findChildren(QAbstractButton)
        found = [each for each in buttons if each.isVisible() and name in (each.objectName(), each.accessibleName())]
        assert found, f"no button {name}"
        QTest.mouseClick(found[0], LEFT, pos=QPoint(8, found[0].height() // 2))
        self.settle()

    def pick(self, object_name, text):
        picker = self[object_name]
        assert picker.isVisible(), object_name
        index = picker.findText(text)
        assert index >= 0, [picker.itemText(each) for each in range(picker.count())]
        picker.setCurrentIndex(index)
        picker.activated.emit(index)
        self.settle()

    def choose(self, action_id):
        """From the menus."""
        for menu in self.window.menuBar().findChildren(QMenu):
            menu.aboutToShow.emit()
        action = self.window.menuBar().findChild(QAction, f"action_{action_id}")
        assert action is not None and action.isEnabled(), action_id
        action.trigger()
        self.settle()

    def open_tab(self, tab_id):
        bar, index = self["tabs"], list(TABS).index(tab_id)
        assert bar.isTabVisible(index), f"there is no {tab_id} tab"
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.settle()

    def click_cell(self, cell):
        canvas, index = self["heatmap"], CELLS.index(cell)
        x, y = (0.4, 0.8)[index % 2] * canvas.width(), (0.4, 0.8)[index // 2] * canvas.height()
        QTest.mouseClick(canvas, LEFT, pos=QPoint(int(x), int(y)))
        self.settle()

    def drop(self, *paths, wait=True):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        details = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # older Qt has no other form
            QApplication.sendEvent(self.window, QDragEnterEvent(QPoint(50, 50), *details))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(50, 50), *details))
        if wait:
            self.settle()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    @property
    def counts(self):
        return tuple(int(self[f"count_{cell}"].text()) for cell in CELLS)

    @property
    def cards(self):
        measures = (each.removeprefix("macro_") for each in self.state.analysis.scorecard.headline)
        return tuple(self[f"value_{measure}"].text() for measure in measures)

    @property
    def tabs(self):
        return [tab_id for index, tab_id in enumerate(TABS) if self["tabs"].isTabVisible(index)]

    @property
    def text(self):
        """Of every visible label."""
        return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def screenshot(self, path):
        self.settle()
        assert self.window.grab().save(str(path))
