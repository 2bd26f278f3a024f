import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from confusion_gui.core import Counts
from confusion_gui.core.scores import Target
from confusion_gui.export import render
from tests.ui.files import column
from tests.ui.test_groups import click_row
from tests.ui.user import LEFT

PAYMENTS = Path(__file__).parents[2] / "resources" / "examples" / "synthetic-payments.csv"


def opened(user, path):
    user.drop(path)
    user.open_tab("groups")
    return user


@pytest.fixture
def payments(user):
    return opened(user, PAYMENTS)


def counts_of(table, is_flagged):
    fraud = table.actual == "fraud"
    return Counts(
        tp=(fraud & is_flagged).sum(),
        fn=(fraud & ~is_flagged).sum(),
        fp=(~fraud & is_flagged).sum(),
        tn=(~fraud & ~is_flagged).sum(),
    )


def test_one_click_finds_the_spot_and_it_reaches_copy_and_the_reports(payments):
    payments.click("spots_search")
    assert column(payments["spots_table"], "Where") == ["amount 400 and over"]
    assert column(payments["spots_table"], "Result") == ["1 of 24 found"]
    payments["spots_table"].setFocus()
    payments.press("Ctrl+C")
    assert "1 of 24 found" in QApplication.clipboard().text()
    assert "1 of 24 found" in render("text", payments.state.analysis, payments.state.focus)


def test_a_search_is_not_shown_for_another_measure_or_threshold(payments):
    payments.click("spots_search")
    payments.pick("groups_measure", "Specificity")
    assert not payments["spots_table"].isVisible()
    payments.click("spots_search")
    assert payments["spots_text"].text().startswith("Nothing stands out")
    payments.state.edit(payments.state.document.with_thresholds(0.2))
    assert payments["spots_search"].isVisible()
    assert "Weak spots" not in render("text", payments.state.analysis, payments.state.focus)


def test_a_measure_without_errors_says_why_and_offers_accuracy(payments):
    payments.pick("groups_measure", "Balanced accuracy")
    assert "no one count of errors" in payments["spots_text"].text()
    payments.click("spots_for_accuracy")
    assert column(payments["spots_table"], "Where") == ["amount 400 and over"]


def test_a_click_shows_the_spots_rows_at_the_same_threshold_and_undo_returns_to_the_list(payments):
    state = payments.state
    state.edit(state.document.with_thresholds(Target("recall", 0.8)))
    threshold, table = state.document.threshold.value, pd.read_csv(PAYMENTS)
    payments.click("spots_search")
    click_row(payments, "spots_table", 0)
    large = table[table.amount >= 400]
    assert state.analysis.counts == counts_of(large, large.score >= threshold)
    assert payments["form_where_0"].text() == "amount>=400"
    payments.press("Ctrl+Z")
    assert state.analysis.counts == counts_of(table, table.score >= threshold)
    assert payments["spots_table"].isVisible()


def test_a_spot_that_lacks_some_classes_keeps_the_whole_matrix(user, tmp_path):
    random = np.random.default_rng(0)
    actual, site = random.choice(list("wxyz"), 400), random.choice(list("ab"), 400)
    table = pd.DataFrame({"actual": actual, "predicted": actual, "site": site})
    table.loc[:29] = ["w", "x", "c"]
    table.to_csv(tmp_path / "rows.csv", index=False)
    opened(user, tmp_path / "rows.csv").pick("groups_measure", "Accuracy")
    user.click("spots_search")
    click_row(user, "spots_table", 0)
    assert user.state.document.scope == "all_classes"
    assert user.state.analysis.classes.rows() == [[0, 30, 0, 0], *[[0] * 4] * 3]


def test_a_marker_stays_a_marker_where_its_values_look_like_probabilities(user, tmp_path):
    random = np.random.default_rng(0)
    actual, site = random.integers(0, 2, 600), random.choice(list("abc"), 600)
    score = np.where(site == "c", random.random(600), 3 * actual + random.random(600) * 2)
    pd.DataFrame({"actual": actual, "score": score.round(3), "site": site}).to_csv(tmp_path / "rows.csv", index=False)
    before = opened(user, tmp_path / "rows.csv").state.document
    user.click("spots_search")
    click_row(user, "spots_table", 0)
    after = user.state.document
    assert after.source.plan.where == ("site=c",)
    assert (after.scores.kind, after.threshold.value) == ("marker", before.threshold.value)


def test_the_search_runs_off_the_windows_thread_and_can_be_cancelled(payments, monkeypatch):
    from confusion_gui.data import weak_spots

    may_go_on, read = threading.Event(), weak_spots.read_features
    monkeypatch.setattr(weak_spots, "read_features", lambda *given: may_go_on.wait(30) and read(*given))
    QTest.mouseClick(payments["spots_search"], LEFT)
    assert not payments["spots_search"].isEnabled()
    payments.state.cancel_task()
    may_go_on.set()
    payments.settle()
    assert payments.state.analysis.weak_spots is None
    assert payments["spots_search"].isEnabled()
