import pytest
from statsmodels.stats.proportion import proportion_confint

from tests.ui.files import SPAM, column, write


def open_groups(user, tmp_path, rows):
    user.drop(write(tmp_path / "sites.csv", "actual,predicted,site", rows))
    assert "groups" not in user.tabs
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


def test_the_tab_goes_with_the_group_column(sites):
    sites.pick("form_group", "none")
    assert "groups" not in sites.tabs


def test_a_thousand_groups_are_ranked_from_the_lowest(user, tmp_path):
    rows = [(1, int(case != 0 or site != 617), f"s{site}") for site in range(999) for case in range(2)]
    open_groups(user, tmp_path, [*rows, (0, 0, "empty")])
    table = list(zip(column(user["groups_table"], "Group"), column(user["groups_table"], "Recall"), strict=True))[:-2]
    assert (len(table), table[0], table[-1]) == (1000, ("s617", "50.0%"), ("empty", "undefined"))
    assert "1,000 groups, lowest value first." in user["groups"].accessibleDescription()
