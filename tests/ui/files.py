"""Small files to open, and reading the tables that the window makes of them."""

import csv

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

SPAM = [("spam", "spam")] * 3 + [("spam", "ham")] * 2 + [("ham", "spam")] + [("ham", "ham")] * 6
SPAM_COUNTS = (3, 2, 1, 6)
OPENING_COUNTS = (1, 9, 2, 88)


def write(path, header, rows, encoding="utf-8"):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file).writerows([*([header.split(",")] if header else []), *rows])
    return path


def spam_file(folder, name="mail.csv", rows=SPAM):
    return write(folder / name, "actual,predicted", rows)


def cells(view):
    """As the table's model gives them to the screen."""
    model = view.model()
    return [[model.index(row, at).data() for at in range(model.columnCount())] for row in range(model.rowCount())]


def headings(view):
    """Less their line breaks and the arrow of sorting."""
    model = view.model()
    texts = (model.headerData(at, Qt.Orientation.Horizontal) for at in range(model.columnCount()))
    return [text.replace("\n", " ").rstrip("\u00a0▾▴") for text in texts]


def column(view, heading):
    return [row[headings(view).index(heading)] for row in cells(view)]


def click_heading(user, name, heading):
    header = user[name].horizontalHeader()
    place = header.sectionViewportPosition(headings(user[name]).index(heading))
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(place + 15, 8))
    user.settle()


def click_row(user, name, row):
    view = user[name]
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())
    user.settle()


def answer_dialogs(monkeypatch, *paths):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path) for path in paths], ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(paths[0]), ""))
