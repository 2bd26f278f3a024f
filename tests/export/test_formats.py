import json
import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from statsmodels.stats.proportion import proportion_confint

from confusion_gui.core import Counts, Options, analyse
from confusion_gui.export import FORMATS, render
from confusion_gui.export.characters import width
from confusion_gui.present import language
from confusion_gui.present.focus import Focus
from tests.export.samples import AWKWARD_NAMES, Page, delimited, example, many_classes, screening


def markdown_page(text):
    return Page(MarkdownIt().enable("table").render(text))


def latex_rows(text):
    lines = (line.removesuffix(r"\\") for line in text.replace(r"\%", "%").splitlines())
    return [[cell.strip() for cell in line.split("&")] for line in lines]


ROWS = {
    "text": lambda text: [re.split(" {2,}", line.strip()) for line in text.splitlines()],
    "markdown": lambda text: markdown_page(text).rows,
    "latex": latex_rows,
    "html": lambda text: Page(text).rows,
}


@pytest.mark.parametrize("format_id", ROWS)
def test_each_format_gives_back_the_same_figures(format_id):
    rows = ROWS[format_id](render(format_id, screening(), Focus()))
    assert ["Actually cancer", "1", "9", "10"] in rows
    assert ["Actually healthy", "2", "88", "90"] in rows
    for name, part, whole in (("Accuracy", 89, 100), ("Precision", 1, 3), ("Recall", 1, 10), ("Specificity", 88, 90)):
        low, high = proportion_confint(part, whole, method="wilson")
        assert [name, f"{part / whole:.1%}", f"{100 * low:.1f} to {high:.1%}"] in [row[:3] for row in rows]


@pytest.mark.parametrize("format_id", ROWS)
def test_each_format_has_what_the_tabs_show(format_id):
    analysis = example("compare", group="site")
    text = render(format_id, analysis, Focus(measure="recall"))
    rows = ROWS[format_id](text)
    assert ["FN", *(str(card.counts.fn) for card in analysis.comparison.scorecards)] in rows
    for group in analysis.groups:
        assert [group.name, f"{group.counts.tp / group.counts.positives:.1%}"] in [row[:2] for row in rows]
    assert all(words in text for words in ("McNemar", "ROC AUC", "synthetic-two-models.csv", "rows read"))


def test_csv_has_the_unrounded_numbers_of_json():
    analysis = example("compare", group="site")
    data = json.loads(render("json", analysis, Focus()))
    figures = {tuple(row[:3]): row[3:6] for row in delimited(render("csv", analysis, Focus()))}
    cards = [("", "", data), *((f"{key}.", card["name"], card) for key in ("models", "groups") for card in data[key])]
    for prefix, name, card in cards:
        assert int(figures[f"{prefix}counts", name, "fp"][0]) == card["counts"]["fp"]
        for measure_id, estimate in card["metrics"].items():
            numbers = [float(cell) if cell else None for cell in figures[f"{prefix}metrics", name, measure_id]]
            assert numbers == [estimate["value"], estimate["low"], estimate["high"]]
    assert float(figures["comparison", "", "mcnemar_p"][0]) == data["comparison"]["mcnemar_p"]


@pytest.mark.parametrize(("format_id", "read"), [("markdown", markdown_page), ("html", Page)])
def test_names_stay_text_in_markup(format_id, read):
    page = read(render(format_id, many_classes(AWKWARD_NAMES), Focus()))
    assert set(AWKWARD_NAMES) <= {row[0] for row in page.rows}
    assert not {tag for tag, _ in page.tags} & {"script", "a", "em", "code"}


def test_names_stay_text_in_a_spreadsheet():
    rows = delimited(render("csv", many_classes(["=1+1", "@A1", "-A1", "1/10", "MARCH1", "-1"]), Focus()))
    names = {row[1] for row in rows if row[0] == "classes.matrix"}
    assert names == {"'=1+1", "'@A1", "'-A1", "'1/10", "'MARCH1", "-1"}
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "@"))]


def test_the_web_page_holds_its_charts_and_fetches_nothing():
    html = render("html", example("threshold"), Focus())
    images = [attributes for tag, attributes in Page(html).tags if tag == "img"]
    assert len(images) == 8
    for image in images:
        assert image["alt"]
        assert ElementTree.fromstring(b64decode(image["src"].partition(",")[2])).tag.endswith("svg")
    assert not re.search(r"https?:|<script|@import|@font-face", html)


def test_the_web_page_holds_the_bengali_font_where_it_is_needed():
    assert "@font-face" in render("html", screening("ক্যান্সার"), Focus())
    language.set_language("bn")
    assert '<html lang="bn">' in render("html", screening(), Focus())


@pytest.mark.parametrize(
    "analysis",
    [
        analyse(Counts(tp=10**12, fn=10**12, fp=1, tn=10**12), Options(prevalence=0.01)),
        screening("a very long name " * 12, "没有空格的很长的名字" * 9),
        many_classes([f"class number {each}" for each in range(20)]),
    ],
)
def test_text_fits_eighty_columns(analysis):
    assert max(map(width, render("text", analysis, Focus(measure="kappa")).splitlines())) <= 80


@pytest.mark.parametrize("format_id", FORMATS)
def test_an_empty_matrix_is_undefined_rather_than_zero(format_id):
    text = render(format_id, analyse(Counts(tp=0, fn=0, fp=0, tn=0)), Focus())
    assert "undefined" in text
    assert not re.search(r"\b0\.0\\?%", text)


def test_a_thousand_classes_print_a_line_each_and_keep_the_matrix_for_data_formats():
    analysis = many_classes([f"c{each}" for each in range(1000)])
    assert 1000 < render("text", analysis, Focus()).count("\n") < 1200
    assert (
        sum(int(row[3]) for row in delimited(render("csv", analysis, Focus())) if row[0] == "classes.matrix") == 10000
    )
