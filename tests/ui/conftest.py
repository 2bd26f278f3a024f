import threading

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from tests.ui.user import User


@pytest.fixture
def settings_folder(tmp_path):
    folder = tmp_path / "settings"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    return folder


@pytest.fixture
def start(qtbot, settings_folder):
    """Opens windows, and fails the test if a thread or widget outlives them."""
    users = []
    widgets_before = set(QApplication.allWidgets())

    def start(**options):
        users.append(User(**options))
        return users[-1]

    yield start
    QApplication.clipboard().clear()  # offscreen, Qt would free what is on it after Python has gone, and crash
    for user in users:
        user.window.close()
        user.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for thread in threading.enumerate():
        if thread.name.startswith("job"):
            thread.join(60)  # closing waits only so long, and a busy machine may need more for an import
            assert not thread.is_alive()
    leaked = {type(widget).__name__ for widget in set(QApplication.allWidgets()) - widgets_before}
    assert not leaked


@pytest.fixture
def user(start):
    return start()
