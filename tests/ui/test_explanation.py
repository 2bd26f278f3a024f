"""Selecting a measure or a cell, and following the examples."""

import pytest

from confusion_gui.core.examples import EXAMPLES


def test_a_card_opens_its_working(user):
    user.click("card_precision")
    assert (
        user["formula"].accessibleDescription() == "Precision = TP / (TP + FP) = 1 / (1 + 2) = 1 / 3 = 0.3333 = 33.3%"
    )


def test_f1_shows_both_forms_and_the_plain_average(user):
    user.press("Ctrl+4")
    assert user["formula"].accessibleDescription().endswith("2 / 13 = 0.1538 = 15.4%")
    harmonic, plain = user["formula_details"].accessibleDescription().splitlines()
    assert harmonic.startswith("Harmonic mean") and harmonic.endswith("15.4%")
    assert plain.startswith("Plain average") and plain.endswith("21.7%")


def test_the_heatmaps_outline_follows_the_measure(user):
    images = []
    for measure in ("recall", "precision", "recall"):
        user.click(f"card_{measure}")
        images.append(user["heatmap"].grab().toImage())
    assert images[0] == images[2] != images[1]


@pytest.mark.parametrize(
    ("shading", "caption"),
    [("share of row", "90.0% of row"), ("share of column", "9.3% of column"), ("share of total", "9.0% of total")],
)
def test_shading(user, shading, caption):
    user.pick("shading", shading)
    assert caption in {text.get_text() for text in user["heatmap"].figure.texts}


def test_clicking_a_cell_explains_it_in_the_users_names(user):
    user.click_cell("fn")
    assert user["cell_meaning"].text() == "9 cases are actually “cancer”, but the model said “healthy”."
    feeds, skips = user.text.split("Has no effect on")
    assert "Miss rate" in feeds and "Precision" in skips


def test_arrow_keys_choose_a_cell(user):
    user["heatmap_cells"].setFocus()
    for key in ("Space", "Down", "Right"):
        user.press(key)
    assert user["cell_meaning"].text().startswith("88 cases")


def test_next_walks_through_the_examples_and_one_undo_returns(user):
    user.type_counts(5, 6, 7, 8)
    user.choose("example_accuracy")
    assert user.cards[0] == "90.0%"
    user.click("Next")
    assert user.cards == ("98.0%", "98.0%", "100.0%", "99.0%")
    assert user["verdict"].text() == "The model always answers “survived”"
    for example in list(EXAMPLES.values())[3:]:
        user.click("Next")
        assert (user.state.document.example, user.state.tab) == (example.id, example.tab)
    user.click("Previous")
    assert user.state.document.example == "compare"
    user.choose("undo")
    assert user.counts == (5, 6, 7, 8)


def test_an_examples_note_and_names_stay_while_it_is_tried(user):
    user.choose("example_recall")
    user.type_counts(10, 0)
    assert user.cards[2] == "100.0%"
    assert "Find all ten" in user["lesson_task"].text()
    assert user["positive_name"].text() == "cancer"
