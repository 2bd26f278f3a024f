"""Times the search for tables in the real dialog: `python -m tests.benchmarks.published` prints seconds as JSON."""

import json
import os
import statistics
import tempfile
import time

from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from confusion_gui.core.published import MAX_CASES
from confusion_gui.ui import app
from tests.ui.user import User

# Whole percents leave the most tables to count, and rates that fit none are searched again without each.
RATES = {
    "two rates": {"recall": "80", "specificity": "90"},
    "four rates": {"recall": "41.2", "specificity": "98.4", "precision": "33.3", "npv": "98.8"},
    "accuracy and PPV": {"accuracy": "80", "precision": "50"},
    "six that fit none": dict.fromkeys(("recall", "specificity", "prevalence", "precision", "npv", "accuracy"), "70"),
}


def _keystroke(user, field):
    """Seconds from retyping the field's last digit until the answer is painted, and the window's longest pause."""
    digit = field.text()[-1]
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    user.settle()
    start = last = time.perf_counter()
    longest = 0
    QTest.keyClicks(field, digit)
    while True:
        is_done = user.state.jobs.is_idle
        QApplication.processEvents()
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
        if is_done:
            return now - start, longest
        time.sleep(0.001)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = app.start_qt(lambda: 1)
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        user = User("en")
        user.choose("published")
        dialog = user["published"]
        dialog.activateWindow()
        QTest.qWaitForWindowActive(dialog)
        timings = []
        for cases in (1000, MAX_CASES):
            for name, rates in RATES.items():
                for key in dialog.fields:
                    user.fill(f"published_{key}", {"cases": str(cases), **rates}.get(key, ""))
                times, pauses = zip(
                    *(_keystroke(user, dialog.fields[next(iter(rates))]) for _ in range(15)), strict=True
                )
                timings.append((cases, name, statistics.median(times), statistics.median(pauses)))
        user.window.close()
    print(json.dumps(timings))


if __name__ == "__main__":
    main()
