from statistics import stdev

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.core import Counts
from tests.ui.files import SPAM, column, write
from tests.ui.user import LEFT


def click_row(user, name, row):
    table = user[name]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(row, 0)).center())
    user.settle()


def open_groups(user, tmp_path, rows):
    user.drop(write(tmp_path / "sites.csv", "actual,predicted,site", rows))
    user.pick("form_group", "site")
    user.open_tab("groups")


@pytest.fixture
def sites(user, tmp_path):
    quiet = [("ham", "ham", "south")] * 3 + [("ham", "spam", "south")]
    open_groups(user, tmp_path, [*((*pair, "north") for pair in SPAM), *quiet])
    return user


def test_each_group_has_its_value_and_interval_or_the_reason_for_none(sites):
    low, high = proportion_confint(3, 5, method="wilson")
    table = sites["groups_table"]
    assert column(table, "Group") == ["north", "south", "Mean", "Standard deviation"]
    assert column(table, "Recall")[:2] == ["60.0%", "undefined"]
    assert column(table, "95% CI")[:2] == [f"{100 * low:.1f}–{high:.1%}", "–"]
    assert column(table, "Accuracy") == ["75.0%", "75.0%", "75.0%", "0.0%"]
    assert sites["groups_note"].text().startswith("“south”: Recall is undefined:")


def test_the_picker_changes_the_measure_in_the_table_and_the_chart(sites):
    sites.pick("groups_measure", "Precision")
    assert column(sites["groups_table"], "Precision")[:2] == ["75.0%", "0.0%"]
    assert "Precision. All groups together: 60.0%" in sites["groups"].accessibleDescription()
    assert not sites["groups_note"].isVisible()


def test_the_tab_needs_groups_or_a_column_to_search(sites, tmp_path):
    sites.pick("form_group", "none")
    assert sites["spots_search"].isVisible()
    assert not sites["groups"].isVisible()
    sites.drop(write(tmp_path / "bare.csv", "id,actual,predicted", [(at, *pair) for at, pair in enumerate(SPAM)]))
    assert "groups" not in sites.tabs


def test_without_room_for_the_table_the_mean_and_spread_stand_under_the_chart(user, tmp_path):
    open_groups(user, tmp_path, [(1, int(case <= fold), f"f{fold}") for fold in range(10) for case in range(10)])
    spread = stdev(found / 10 for found in range(1, 11))
    assert user["groups_note"].text() == f"Across 10 groups: mean 55.0%, standard deviation {100 * spread:.1f} points."
    user.click("show_table")
    assert not user["groups_note"].isVisible()


def test_two_columns_are_crossed_and_a_number_is_cut_where_the_user_says(user, tmp_path):
    rows = [(age % 2, age % 3 % 2, ("north", "south")[age % 5 > 1], age) for age in range(20, 80)]
    user.drop(write(tmp_path / "ages.csv", "actual,predicted,site,age", rows))
    user.pick("form_group", "site")
    user.pick("groups_crossed", "age")
    user.fill("groups_cuts_0", "40, 65")
    user.press("Return")
    bands = {"under 40": range(40), "40 to under 65": range(40, 65), "65 and over": range(65, 99)}
    sizes = {
        f"{site} · age {name}": str(sum(row[2] == site and row[3] in ages for row in rows))
        for site in ("north", "south")
        for name, ages in bands.items()
    }
    table = user["groups_table"]
    assert dict(zip(column(table, "Group")[:-2], column(table, "Cases"), strict=False)) == sizes
    user.fill("groups_cuts_0", "forty")
    user.press("Return")
    assert "cannot be read" in user.text
    assert len(user.state.analysis.groups) == 6
    user.pick("groups_crossed", "none")
    assert column(table, "Group")[:-2] == ["north", "south"]


@pytest.mark.parametrize("view", ["chart", "table"])
def test_a_click_on_a_group_shows_its_rows_with_the_same_classes_and_undo_returns(sites, view):
    whole = sites.state.analysis.counts
    if view == "table":
        click_row(sites, "groups_table", 1)
    else:
        canvas = sites["groups"]
        _, height = canvas.figure.axes[0].transData.transform((0, 1))
        QTest.mouseClick(canvas, LEFT, pos=QPoint(20, round(canvas.height() - height / canvas.devicePixelRatio())))
        sites.settle()
    assert sites["form_where_0"].text() == "site=south"
    assert sites.state.analysis.counts == Counts(tp=0, fn=0, fp=1, tn=3)
    assert sites.state.analysis.names == ("spam", "ham")
    sites.press("Ctrl+Z")
    assert sites.state.analysis.counts == whole


def test_a_thousand_groups_are_ranked_from_the_lowest(user, tmp_path):
    rows = [(1, int(case != 0 or site != 617), f"s{site}") for site in range(999) for case in range(2)]
    open_groups(user, tmp_path, [*rows, (0, 0, "empty")])
    table = list(zip(column(user["groups_table"], "Group"), column(user["groups_table"], "Recall"), strict=True))[:-2]
    assert (len(table), table[0], table[-1]) == (1000, ("s617", "50.0%"), ("empty", "undefined"))
    assert "1,000 groups, lowest value first." in user["groups"].accessibleDescription()


def test_a_group_that_only_another_run_has_does_not_switch_to_that_run(user, tmp_path):
    path = tmp_path / "runs.csv"
    rows = (f"{n},{run},{n % 2},{n % 3 % 2},{run}{n // 6}\n" for run in "ab" for n in range(12))
    path.write_text("id,model,actual,predicted,batch\n" + "".join(rows))
    user.drop(path)
    user.pick("form_group", "batch")
    user.click("show_table")
    click_row(user, "groups_table", column(user["groups_table"], "Group").index("b0"))
    assert user["form_model"].currentText() == "a (1 of 2)"
