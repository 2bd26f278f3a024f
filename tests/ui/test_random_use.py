"""Long random runs of real actions. After each, every view must agree with the counts.

Set CONFUSION_RANDOM_RUNS for more runs than CI makes, and CONFUSION_RANDOM_FIRST for other seeds.
"""

import gc
import os

import pytest
from matplotlib.figure import Figure
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from confusion_gui.ui.state import workspace
from tests.ui.random_user import RandomUser

FIRST, RUNS = int(os.environ.get("CONFUSION_RANDOM_FIRST", 0)), int(os.environ.get("CONFUSION_RANDOM_RUNS", 2))
STEPS = 120


@pytest.mark.parametrize("seed", range(FIRST, FIRST + RUNS))
def test_every_view_agrees_with_the_counts(user, tmp_path, seed, monkeypatch):
    if seed % 2:  # as if every file were large, so that the work is done in the background
        monkeypatch.setattr(workspace, "_QUICK", 0)
    random_user = RandomUser(user, tmp_path, seed, monkeypatch)
    for _ in range(STEPS):
        random_user.step()
    user.drop(random_user.files[0], wait=False)  # the fixture closes the window during this load, and looks for leaks


def test_rebuilding_the_window_leaks_no_widget_timer_or_figure(user):
    def census():
        for language in ("bn", "en"):
            user.window.set_language(language)
            user.settle()
            for build in user.window.centralWidget().preparations():  # or an idle moment might, in one round only
                build()
            for tab in user.tabs:
                user.open_tab(tab)
        gc.collect()
        figures = sum(isinstance(each, Figure) for each in gc.get_objects())
        return len(QApplication.allWidgets()), len(user.window.findChildren(QTimer)), figures

    user.choose("example_compare")
    census()
    assert census() == census()
