"""The wording switch, the dialogs under Tools, and what is copied for a paper."""

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QListWidget

from confusion_gui.ui.state.tabs import TABS
from tests.present.test_wording import FOREIGN

PRAY = {"recall": "41.2", "specificity": "98.4", "precision": "33.3", "npv": "98.8"}  # Pray et al. 2021, MMWR 69:1642


def opened(user, tool):
    user.choose(tool)
    user[tool].activateWindow()
    assert QTest.qWaitForWindowActive(user[tool])


def fill(user, tool, **texts):
    for key, text in texts.items():
        user.fill(f"{tool}_{key}", text)


def test_the_wording_changes_the_cards_and_is_remembered(start):
    user = start()
    user.type_counts(26, 15, 14, 58)
    user.choose("wording_clinical")
    assert user.cards == ("63.4%", "80.6%", "65.0%", "79.5%")
    user.press("Ctrl+4")
    assert "does the reference standard confirm" in user.text
    again = start()
    assert again.state.analysis.scorecard.headline[0] == "recall"
    assert "Sensitivity" in again.text
    assert not again.state.can_undo


def test_undo_returns_to_the_wording_before(user):
    user.choose("wording_agreement")
    assert "Rater B" in user.text
    user.press("Ctrl+Z")
    assert "Rater B" not in user.text
    assert user.cards == ("89.0%", "33.3%", "10.0%", "15.4%")


def test_a_damaged_wording_reads_as_the_default(start):
    store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "confusion-gui", "settings")
    store.setValue("wording", "legal")
    store.sync()
    assert "Recall" in start().text


@pytest.mark.parametrize("wording", FOREIGN)
def test_every_tab_is_in_the_wording(user, wording):
    user.choose(f"wording_{wording}")
    for example in ("recall", "compare"):
        user.choose(f"example_{example}")
        for tab in (each for each in TABS if each in user.tabs):
            user.open_tab(tab)
            assert not FOREIGN[wording].findall(user.text.replace("synthetic-two-models", "").replace("“actual”", ""))


def test_rates_narrow_down_to_one_table_which_opens(user):
    opened(user, "published")
    fill(user, "published", cases="871", recall="41.2")
    assert "Too few rates" in user["problem_specificity"].text()
    fill(user, "published", specificity="98.4")
    assert user["tool_headline"].text() == "115 tables fit"
    assert not user["published_open"].isVisible()
    fill(user, "published", **PRAY)
    user.click("published_open")
    assert user.counts == (7, 10, 14, 840)
    user.choose("copy_paragraph")
    assert "rebuilt from published rates (Recall 41.2%" in QApplication.clipboard().text()


def test_bad_rates_are_named_beside_their_fields_and_leave_no_answer(user):
    opened(user, "published")
    fill(user, "published", cases="871", **PRAY)
    fill(user, "published", npv="108")
    assert "0% to 100%" in user["problem_npv"].text()
    assert "fits" not in user.text
    fill(user, "published", npv="89.8")
    assert "Negative predictive value 89.8%" in user["tool_detail"].text()
    fill(user, "published", cases="10001")
    assert "1 to 10,000" in user["problem_cases"].text()


def test_many_cases_are_searched_in_the_background(user):
    opened(user, "published")
    fill(user, "published", recall="80.00", specificity="90.00", prevalence="10.00", cases="10000")
    assert user["tool_headline"].text() == "Just one table fits"


def test_a_leaflet_says_what_a_result_means(user):
    opened(user, "published")
    fill(user, "published", recall="90", specificity="95", prevalence="1")
    assert "PPV is 15.4%" in user["tool_headline"].text()
    fill(user, "published", prevalence="0")
    assert "above 0%" in user["problem_prevalence"].text()


def test_sample_size_follows_each_keystroke(user):
    opened(user, "sample_size")
    assert user["tool_headline"].text() == "705 cases in all"
    fill(user, "sample_size", recall="80", prevalence="10", margin="7")
    assert user["tool_headline"].text() == "1,240 cases in all"
    fill(user, "sample_size", margin="0")
    assert "margin must be" in user["problem_margin"].text()
    assert "cases in all" not in user.text


def test_classes_are_put_in_order(user, tmp_path):
    path = tmp_path / "grades.csv"
    path.write_text("actual,predicted\nlow,low\nlow,mid\nmid,mid\nhigh,mid\nhigh,high\n")
    user.drop(path)
    user.choose("wording_agreement")
    user.choose("class_order")
    assert user["class_order"].findChild(QListWidget).currentItem().text() == "high"
    for name in ("Down", "Down", "Use this order"):
        user.click(name)
    assert user.state.document.cases.labels == ("low", "mid", "high")
    assert user["value_kappa_linear"].text() == "0.545"  # scikit-learn's
    path.write_text(path.read_text() + "top,high\n")
    user.choose("reload")
    assert "The order leaves out “top”" in user.text
    user.choose("class_order")
    user.click("No order")
    assert len(user.state.document.cases.labels) == 4


def test_out_of_100_follows_the_prevalence(user):
    user.type_counts(90, 10, 5, 95)
    user.state.set_options(prevalence=0.01)
    user.open_tab("picture")
    user.press("Ctrl+2")
    description = user["out-of-100"].accessibleDescription()
    assert "1,000 cases at a prevalence of 1%" in description
    assert "Precision: 15.4%" in description
    assert "9 rightly" in user["picture_reading"].text()


def test_the_one_page_report_is_one_page(user, tmp_path, monkeypatch):
    path = tmp_path / "summary.pdf"
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("A marker", True))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    user.choose("wording_clinical")
    user.choose("example_compare")
    user.state.edit(user.state.document.with_thresholds(0.3))
    user.state.set_options(prevalence=0.02)
    user.choose("export_brief")
    assert path.read_bytes().count(b"/Type /Page\n") == 1
