from confusion_gui.core import Counts, analyse
from confusion_gui.export.clipboard import summary_for_pasting, table_for_pasting
from confusion_gui.present import language
from confusion_gui.present.focus import Focus
from confusion_gui.present.tables import Table
from tests.export.samples import Page, delimited, screening


def test_both_forms_hold_numbers_that_a_spreadsheet_reads():
    text, html = table_for_pasting(analyse(Counts(tp=1000, fn=3000, fp=3000, tn=1000)))
    for rows in (delimited(text, "\t"), Page(html).rows):
        assert ["Actually positive", "1000", "3000", "4000"] in [list(filter(None, row)) for row in rows]
        assert ["Youden index", "-0.500"] in [row[:2] for row in rows]


def test_bengali_figures_paste_as_numbers():
    language.set_language("bn")
    assert "\t2\t88\t90\n" in table_for_pasting(screening())[0]


def test_names_paste_as_text():
    names = ("=1+1", "1/10", "<script>", "a\tb\nc", '"x')
    text, html = table_for_pasting(Table(("Class", "Cases"), [(name, "1") for name in names], frozenset({1})))
    assert [row[0] for row in delimited(text, "\t")[1:]] == ["'=1+1", "'1/10", "<script>", "a b c", '"x']
    page = Page(html)
    assert [row[0] for row in page.rows[1:]] == ["'=1+1", "1/10", "<script>", "a b c", '"x']
    cells = [attributes for tag, attributes in page.tags if tag == "td"]
    assert ["mso-number-format" in cell.get("style", "") for cell in cells] == [True, False] * len(names)


def test_the_worked_formula():
    recall = screening(), Focus(measure="recall")
    assert r"\frac{\textrm{1}}{\textrm{1} + \textrm{9}}" in summary_for_pasting("latex", *recall)
    assert "Recall = TP / (TP + FN) = 1 / (1 + 9)" in summary_for_pasting("markdown", *recall)


def test_the_summary_works_only_the_selected_measure():
    text = summary_for_pasting("markdown", screening(), Focus(measure="npv"))
    assert "Actually cancer" in text
    assert "88 / 97" in text
    assert "Accuracy =" not in text
