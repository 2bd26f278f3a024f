import json

from confusion_gui.core.message import msg
from confusion_gui.core.source import RowPage
from confusion_gui.export.rows import rows_delimited, rows_json, rows_text
from tests.export.samples import delimited

PAGES = [
    RowPage(columns=("=name", "score"), lines=(2,), rows=(("two\rlines", "-0.5"),), total=2),
    RowPage(columns=("=name", "score"), lines=(9,), rows=(("-2+3", "2020-01-31"),), total=2),
]


def test_pages_join_under_one_heading_with_only_formulas_changed():
    for separator in ",\t":
        assert delimited("".join(rows_delimited(PAGES, separator)), separator) == [
            ["Line", "'=name", "score"],
            ["2", "two\rlines", "-0.5"],
            ["9", "'-2+3", "2020-01-31"],
        ]


def test_json_keeps_the_cells_as_they_are():
    assert [row["cells"] for row in json.loads("".join(rows_json(PAGES)))["rows"]] == [
        ["two\rlines", "-0.5"],
        ["-2+3", "2020-01-31"],
    ]
    assert json.loads("".join(rows_json([])))["total"] == 0


def test_a_row_with_too_many_fields_shows_them_all_with_its_reason():
    page = RowPage(columns=("a",), lines=(4,), rows=(("x", "y", "z"),), total=1, reasons=(msg("ragged"),))
    assert ["4", "ragged", "x", "y", "z"] in map(str.split, "".join(rows_text([page])).splitlines())
