"""The paragraph, the table and the figures for a paper, and a report that says each thing once."""

import re
import warnings
from collections import Counter
from datetime import date

import pytest
from matplotlib import font_manager
from matplotlib.text import Text

from confusion_gui import evaluate, evaluate_file
from confusion_gui.charts.catalog import make_chart
from confusion_gui.charts.chart import own_settings
from confusion_gui.charts.fallback_fonts import add_fallback_fonts
from confusion_gui.core import Counts, Options, analyse
from confusion_gui.export import render
from confusion_gui.export.clipboard import paragraph_for_pasting, results_for_pasting, table_for_pasting
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT


@pytest.fixture
def marker(tmp_path):
    path = tmp_path / "marker.csv"
    rows = [
        f"{'ill' if n % 3 == 0 else 'well'},{n % 17 + 9 * (n % 3 == 0)},{n % 13 + 5 * (n % 3 == 0)}" for n in range(90)
    ]
    path.write_text("\n".join(["diagnosis,crp,esr", *rows, ",4,4", ",5,5"]))
    return evaluate_file(path, actual="diagnosis", score=["crp", "esr"], target="youden", wording="clinical")


def drawn(figure_id, analysis):
    chart = make_chart(figure_id, LIGHT)
    chart.show(analysis, Focus())
    chart.fit()
    return chart.figure


def test_the_paragraph_gives_counts_intervals_and_methods():
    """The limits are statsmodels' Wilson limits."""
    text, _ = paragraph_for_pasting(analyse(Counts(tp=26, fn=15, fp=14, tn=58), Options(wording="clinical")))
    assert "Sensitivity was 63.4% (26/41; 95% CI 48.1 to 76.4%), and specificity was 80.6% (58/72;" in text
    assert "Wilson (sensitivity, specificity, PPV, NPV)" in text


def test_the_paragraph_and_the_table_each_carry_the_cut_off_the_rows_left_out_and_the_methods(marker):
    for text in (paragraph_for_pasting(marker.analysis)[0], *results_for_pasting(marker.analysis)):
        for part in (
            f"crp ≥ {marker.threshold:g}",
            "may be optimistic",
            "2 rows (no reference label)",
            "DeLong",
            "“crp”",
        ):
            assert part in text


def test_pasted_percentages_are_numbers_in_one_table_with_even_rows():
    _, html = table_for_pasting(analyse(Counts(tp=26, fn=15, fp=14, tn=58)))
    assert 'sdval="0.634" sdnum="1033;0;0.0%">63.4%<' in html
    assert html.count("<table") == 1
    assert len({len(re.findall("<t[dh]", row)) for row in re.findall("<tr>(.*?)</tr>", html)}) == 1


def test_the_brief_report_has_a_title_and_a_date(marker):
    text = render("markdown", marker.analysis, Focus(is_brief=True, title="CRP in sepsis"))
    assert text.startswith(f"# CRP in sepsis\n\n{date.today().isoformat()}")
    assert "\n#" not in text


def test_the_full_report_says_each_sentence_once(marker):
    prose = [line for line in render("markdown", marker.analysis, Focus()).splitlines() if not line.startswith("|")]
    sentences = Counter(each for line in prose for each in re.findall(r"[A-Z“][^.]{30,}\.", line))
    assert any("flatter" in each for each in sentences)
    assert [each for each, times in sentences.items() if times > 1] == []


@pytest.mark.parametrize("figure_id", ["roc", "compare-roc", "scores"])
def test_figures_hold_no_advice_and_the_legend_has_the_interval(marker, figure_id):
    with own_settings():
        text = " ".join(each.get_text() for each in drawn(figure_id, marker.analysis).findobj(Text))
    assert "flatter" not in text
    assert ("95% CI" in text and f"{marker['roc_auc'].low:.3f} to" in text) == (figure_id != "scores")


def test_a_name_in_another_script_is_drawn_with_an_installed_font():
    if not any("CJK" in path for path in font_manager.findSystemFonts()):
        pytest.skip("no Chinese font is installed")
    with own_settings(), warnings.catch_warnings(action="error"):
        figure = drawn("heatmap", evaluate(["阳性", "阴性"], ["阳性", "阴性"], pos_label="阳性").analysis)
        add_fallback_fonts(figure)
        figure.draw_without_rendering()
