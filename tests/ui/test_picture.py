def marks(user):
    return {cell.name: len(line.get_xdata()) for cell, line in user["out-of-100"].chart.marks.items()}


def test_the_marks_follow_the_counts(user):
    user.open_tab("picture")
    assert marks(user) == {"TP": 1, "FN": 9, "FP": 2, "TN": 88}
    assert "actually “cancer”, predicted “healthy”: 9" in user["out-of-100"].accessibleDescription()
    assert len({line.get_marker() for line in user["out-of-100"].chart.marks.values()}) == 4
    user.type_counts(20, 10, 180, 1820)
    assert marks(user) == {"TP": 10, "FN": 5, "FP": 89, "TN": 896}
    assert "2,030 cases, scaled to 1,000 marks." in user["out-of-100"].accessibleDescription()


def test_a_card_or_cell_is_selected_without_leaving(user):
    user.open_tab("picture")
    user.click("card_precision")
    assert "Precision: 33.3%\nNumerator: TP\nDenominator: TP, FP" in user["out-of-100"].accessibleDescription()
    user.click_cell("fn")
    assert user["out-of-100"].isVisible()
    assert user["picture_reading"].text() == "9 cases are actually “cancer”, but the model said “healthy”."


def test_with_a_prevalence_the_marks_are_a_crowd_that_agrees_with_the_sentence(user):
    user.open_tab("measures")
    user.fill("option_prevalence", "2")
    user.click("Adjusted precision")
    user.open_tab("picture")
    assert marks(user) == {"TP": 2, "FN": 18, "FP": 22, "TN": 958}
    assert "Of 100 who test positive, about 8 " in user["picture_reading"].text()
    assert "Numerator" in [text.get_text() for text in user["out-of-100"].figure.texts]
