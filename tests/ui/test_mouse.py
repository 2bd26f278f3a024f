from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from tests.ui.files import answer_dialogs
from tests.ui.user import PLAIN


def test_the_wheel_over_a_picker_changes_nothing(user):
    user.open_tab("measures")
    at, down = QPointF(5, 5), QPoint(0, -120)
    wheel = QWheelEvent(at, at, QPoint(), down, Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(user["option_intervals"], wheel)
    assert user["option_intervals"].currentText() == "Score-based"


def test_pressing_a_measure_keeps_the_focus_by_its_explanation(user):
    user.open_tab("measures")
    user.click("measure_specificity")
    assert user["tab_explanation"].isVisible()
    assert QApplication.focusWidget() is user["tabs"]


def test_a_right_click_on_a_chart_copies_or_saves_it(user, tmp_path, monkeypatch):
    at = QPoint(50, 50)
    QApplication.clipboard().clear()
    answer_dialogs(monkeypatch, tmp_path / "chart.svg")
    QApplication.sendEvent(user["heatmap_cells"], QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    menu = user["heatmap_cells"].findChild(QMenu)
    for action in menu.actions():
        action.trigger()
        user.settle()
    menu.close()
    assert not QApplication.clipboard().image().isNull()
    assert "<svg" in (tmp_path / "chart.svg").read_text()
