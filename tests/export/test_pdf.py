import shutil
import subprocess

import pytest

from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import DARK
from confusion_gui.present.report.blocks import Section, Tabular
from confusion_gui.present.tables import Table
from confusion_gui.ui import theme
from confusion_gui.ui.pdf.pages import pdf_report
from confusion_gui.ui.pdf.strips import strips
from tests.export.samples import many_classes, screening


@pytest.fixture
def pages_of(qapp):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext")
    theme.apply(DARK)

    def pages(analysis):
        pdf = pdf_report(analysis, Focus())
        assert b"/Subtype /Image" in pdf
        text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=pdf).decode()
        return [
            [" ".join(line.split()) for line in page.splitlines() if line.strip()] for page in text.split("\f")[:-1]
        ]

    return pages


def test_the_first_page_has_the_figures_and_every_page_its_number(pages_of):
    pages = pages_of(screening("<b>$a_b%"))
    assert "Actually <b>$a_b% 1 9 10" in pages[0]
    assert "Recall 10.0% 1.8 to 40.4% Wilson 1 of 10" in pages[0]
    assert [page[-1] for page in pages] == [f"Page {number + 1} of {len(pages)}" for number in range(len(pages))]


def test_a_very_long_name_pushes_nothing_off_the_page_and_breaks_no_number(pages_of):
    pages = pages_of(many_classes([letter * 3000 + "end" for letter in "WMQ"]))
    assert [page[-1] for page in pages] == [f"Page {number + 1} of {len(pages)}" for number in range(len(pages))]
    assert sum(line.endswith("W 10 10 70.0% 70.0% 70.0%") for page in pages for line in page) == 1
    assert sum("Wend" in "".join(page) for page in pages) >= 3


def test_a_bengali_heading_is_not_broken_where_there_is_room(qapp):
    theme.apply(DARK)

    def heading_height(heading):
        section = Section("", (Tabular(Table(("a", heading), [("b", "1")])),))
        return list(strips([section], None))[1].height

    assert {heading_height(word) for word in ("একুরেসি", "প্রেসিশন", "স্পেসিফিসিটি")} == {heading_height("x")}


def test_a_long_table_loses_no_row_and_repeats_its_heading(pages_of):
    names = [f"c{each}" for each in range(120)]
    rows = {f"{name} 10 10 70.0% 70.0% 70.0%" for name in names}
    pages = [page for page in pages_of(many_classes(names)) if rows & set(page)]
    assert len(pages) > 2
    assert rows <= {line for page in pages for line in page}
    assert all("Class Actual Predicted Precision Recall F1" in page for page in pages)
