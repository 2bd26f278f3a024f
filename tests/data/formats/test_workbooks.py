"""What a workbook holds besides its cells' values."""

import io

import openpyxl
import pytest
import xlsxwriter

from tests.data.formats.files import FRAME, ROWS, ods, ods_cell, ods_row, written
from tests.data.support import CASES, KNOWN, assumed, named, read, refusal, workbook


def edited(rows, edit):
    book = openpyxl.load_workbook(io.BytesIO(workbook(Notes=[], Sheet=rows)))
    edit(book["Sheet"])
    return written(book.save)


def merged(rows, *ranges):
    return edited(rows, lambda sheet: [sheet.merge_cells(own) for own in ranges])


COVERED = "<table:covered-table-cell/>"
MERGED = {
    "pandas' counts of pairs": written(FRAME.groupby(["actual", "predicted"]).size().rename("count").to_excel),
    "away from the corner": merged(
        [[], [None, "actual", "predicted", "n"], [None, 0, 0, 6], [None, None, 1, 2],
         [None, 1, 0, 1], [None, None, 1, 3]],
        "B3:B4", "B5:B6",
    ),
    "a title": merged([["Actual and predicted"], *ROWS], "A1:C1"),
    "the sides of a matrix": merged(
        [[None, None, "Actual"], [None, None, "yes", "no"], ["Predicted", "yes", 3, 2], [None, "no", 1, 6]],
        "C1:D1", "A3:A4", "A1:B2",
    ),
    "a header two rows high": merged([ROWS[0], [], *ROWS[1:]], "A1:A2", "B1:B2", "C1:C2"),
    "ods": ods(
        ["actual", "predicted", "n"],
        [ods_cell(0, 'table:number-rows-spanned="2"'), 0, 6], [COVERED, 1, 2],
        [ods_cell(1, 'table:number-rows-spanned="2"'), 0, 1], [COVERED, 1, 3],
    ),
}  # fmt: skip


@pytest.mark.parametrize("content", named(MERGED))
def test_a_merged_cell_fills_its_range(content):
    assert read(content).counts == KNOWN


def by_xlsxwriter(rows, results=None):
    with xlsxwriter.Workbook(content := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for number, value in enumerate(results or (), 1):
            sheet.write_formula(number, 1, rows[number][1], None, value)
    return content.getvalue()


FORMULAS = [ROWS[0], *([a, f"=IF(C{row}>=0.5,1,0)", s] for row, (a, _, s) in enumerate(CASES, 2))]
WRITERS = [by_xlsxwriter, lambda rows: workbook(Sheet=rows)]


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("rows", [FORMULAS, [["", "yes", "no"], ["yes", 3, "=SUM(1)"], ["no", 2, 6]]])
def test_formulas_that_were_never_calculated_are_refused(write, rows):
    assert "never calculated" in str(refusal(write(rows)))


@pytest.mark.parametrize("write", WRITERS)
def test_uncalculated_formulas_matter_only_where_they_are_used(write):
    content = write([[*ROWS[0], "same"], *([*row, "=A2=B2"] for row in ROWS[1:])])
    assert (read(content).counts, "formulas" in assumed(read(content))) == (KNOWN, True)
    assert "never calculated" in str(refusal(content, predicted=("same",)))


def test_formulas_with_their_results_are_read():
    assert read(by_xlsxwriter(FORMULAS, [p for _, p, _ in CASES])).counts == KNOWN


HIDDEN = {
    "xlsx": edited(ROWS, lambda sheet: [setattr(sheet.row_dimensions[row], "hidden", True) for row in (2, 5, 40)]),
    "ods": ods(*ROWS[:-2], *(ods_row(row, 'table:visibility="filter"') for row in ROWS[-2:])),
}


@pytest.mark.parametrize("content", named(HIDDEN))
def test_hidden_rows_are_used_and_that_is_said(content):
    document = read(content)
    assert document.counts == KNOWN
    assert "2 rows that are hidden" in str(document.source.assumptions[-1].text)


EMPTY_ROWS = ods_row(
    ['<table:table-cell table:number-columns-repeated="1024"/>'], 'table:number-rows-repeated="999999"'
)
MANY_ONES = ods_cell(1, 'table:number-columns-repeated="99"')
FAR = {
    "xlsx": edited(ROWS, lambda sheet: sheet.cell(1_000_000, 45, "x")),
    "xlsx, far to the right": edited(ROWS * 100, lambda sheet: sheet.cell(3, 16_000, "x")),
    "ods": ods(*ROWS, EMPTY_ROWS, ['<table:table-cell table:number-columns-repeated="44"/>', "x"]),
    "ods, repeated": ods(
        ods_row([ods_cell(1, 'table:number-columns-repeated="99"')], 'table:number-rows-repeated="999999"')
    ),
}


@pytest.mark.parametrize("content", named(FAR))
def test_a_small_file_that_lays_out_a_vast_sheet_is_refused(content):
    assert "too large: it reaches row" in str(refusal(content, sheet="Sheet"))


def test_empty_cells_beyond_the_table_cost_nothing():
    assert read(ods(*ROWS, EMPTY_ROWS)).counts == KNOWN
    assert read(edited(ROWS, lambda sheet: setattr(sheet.cell(1_000_000, 45), "number_format", "0%"))).counts == KNOWN
