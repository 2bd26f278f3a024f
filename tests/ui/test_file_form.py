import pandas as pd

from tests.ui.files import SPAM, SPAM_COUNTS, cells, spam_file, write

SCORED = [(1, 0.9), (1, 0.7), (1, 0.4), (0, 0.6), (0, 0.2), (0, 0.1), (0, 0.3)]


def test_it_names_the_file_its_columns_and_every_row(user, tmp_path):
    user.drop(spam_file(tmp_path, "<b>mail.csv", [*SPAM, ("", "ham"), ("spam", "NaN")]))
    for text in ("<b>mail.csv", "12 of 14 rows used"):
        assert text in user.text
    assert [user[f"form_{key}"].currentText() for key in ("actual", "predicted", "positive")] == [
        "actual",
        "predicted",
        "spam",
    ]
    assert "its name says so" in user.why("actual")
    user.click("list_left_out")
    assert cells(user["rows_table"]) == [
        ["14", "no actual label", "", "ham"],
        ["15", "no predicted label", "spam", "NaN"],
    ]


def test_choosing_the_positive_class_withdraws_the_assumption(user, tmp_path):
    user.drop(spam_file(tmp_path))
    assert "“spam” is taken as the positive class" in user.why("positive")
    user.pick("form_positive", "ham")
    assert user.counts == SPAM_COUNTS[::-1]
    assert "is taken as the positive class" not in user.text


def test_a_matrix_can_be_turned(user, tmp_path):
    user.drop(write(tmp_path / "m.csv", ",no,yes", [("no", 50, 10), ("yes", 5, 35)]))
    assert user.counts == (35, 5, 10, 50)
    user.pick("form_rows_are", "Predicted in rows")
    assert user.counts == (35, 10, 5, 50)


def test_the_sheet_can_be_changed_and_changed_back(user, tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        for sheet, rows in (("once", SPAM), ("twice", SPAM * 2)):
            pd.DataFrame(rows, columns=["actual", "predicted"]).to_excel(book, sheet_name=sheet, index=False)
    user.drop(tmp_path / "book.xlsx")
    user.pick("form_sheet", "twice")
    assert user.counts == (6, 4, 2, 12)
    assert user["form_sheet"].isVisible()
    user.pick("form_sheet", "once")
    assert user.counts == SPAM_COUNTS


def test_the_encoding_can_be_changed(user, tmp_path):
    rows = [[label.replace("spam", "šum") for label in pair] for pair in SPAM]
    user.drop(write(tmp_path / "old.csv", "actual,predicted", rows, "iso8859-2"))
    assert user["form_encoding"].isVisible()
    user.pick("form_encoding", "cp1252")
    assert user["form_positive"].currentText() == "¹um"
    user.pick("form_encoding", "iso8859-2")
    assert user["form_positive"].currentText() == "šum"


def test_merged_spellings_can_be_kept_apart_and_merged_again(user, tmp_path):
    user.drop(spam_file(tmp_path, rows=[*SPAM, ("SPAM", "SPAM")]))
    assert user.counts == (4, 2, 1, 6)
    user.click("form_keep_spellings")
    assert user["form_positive"].findText("SPAM") >= 0
    user.click("form_keep_spellings")
    assert user.counts == (4, 2, 1, 6)


def test_a_count_column_can_be_declined(user, tmp_path):
    user.drop(write(tmp_path / "long.csv", "actual,predicted,Freq", [(1, 1, 30), (1, 0, 20), (0, 1, 10), (0, 0, 60)]))
    assert user.counts == (30, 20, 10, 60)
    user.pick("form_count", "none")
    assert user.counts == (1, 1, 1, 1)


def test_it_states_the_threshold_and_whose_score_it_is(user, tmp_path):
    user.drop(write(tmp_path / "s.csv", "actual,score", SCORED))
    assert user["threshold_rule"].text() == "“1” when score ≥"
    assert user.counts == (2, 1, 1, 3)
    user.pick("form_score_for", "0")
    assert user["threshold_rule"].text() == "“1” when score <"
    assert user.counts == (1, 2, 3, 1)


def test_rows_without_a_score_are_said_to_be_partly_used(user, tmp_path):
    rows = [(actual, int(score >= 0.5), score) for actual, score in SCORED]
    user.drop(write(tmp_path / "s.csv", "actual,predicted,score", [*rows, (1, 1, "")]))
    assert "Partly used: 1 row: no readable score in “score” (line 9)" in user.text


def test_another_model_can_be_shown(user, tmp_path):
    user.drop(write(tmp_path / "two.csv", "actual,pred_a,pred_b", [(*pair, pair[0]) for pair in SPAM]))
    user.pick("form_model", "pred_b (2 of 2)")
    assert user.counts == (5, 0, 0, 7)


def test_two_files_say_which_is_the_truth_and_can_be_exchanged(user, tmp_path):
    truth, said = (
        write(tmp_path / name, "id,kind", [(at, pair[side]) for at, pair in enumerate(SPAM)])
        for side, name in enumerate(("a.csv", "b.csv"))
    )
    user.drop(said, truth)
    assert user["form_keep_order"].currentText() == "b.csv"
    assert user.counts == (3, 1, 2, 6)
    user.pick("form_keep_order", "a.csv")
    assert user.counts == SPAM_COUNTS


def test_an_assumption_about_each_of_forty_scores_is_said_of_the_one_on_show(user, tmp_path):
    header = ",".join(["actual", *(f"score_of_a_model_with_a_long_name_{model}" for model in range(40))])
    user.drop(write(tmp_path / "many.csv", header, [(actual, *[score] * 40) for actual, score in SCORED]))
    assert user.why("score_for").count("High “") == 1
    assert user.window.size().toTuple() == (1024, 640)
