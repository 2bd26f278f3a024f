"""Each limit: the most that is allowed opens, and more is refused."""

import gzip
import io

import openpyxl
import pytest

from tests.data.support import read, refusal


def classes(count):
    return "actual,predicted\n" + "".join(f"c{n},c{n}\n" for n in range(count))


def groups(count):
    return "site,actual,predicted\n" + "".join(f"s{n},{n % 2},1\n" for n in range(count))


def test_classes():
    assert len(read(classes(1000)).cases.labels) == 1000
    for count in (1001, 5000):
        assert "1000 classes" in str(refusal(classes(count)))


def test_classes_that_come_late():
    content = "actual,predicted\n" + "a,a\n" * 300_000 + classes(5000).partition("\n")[2]
    assert "1000 classes" in str(refusal(content))


def test_classes_of_a_matrix():
    assert "1000 classes" in str(refusal(("1," * 1099 + "2\n") * 1100))


def test_groups():
    assert len(read(groups(1000), group="site").cases.groups) == 1000
    for count in (1001, 5000):
        assert refusal(groups(count), group="site").settings == ("group",)


def test_columns():
    def wide(count):
        return "".join(f"f{n}," for n in range(count - 2)) + "actual,predicted\n" + ("0.5," * (count - 2) + "1,1\n") * 2

    assert read(wide(3000)).counts.tp == 2
    assert "100000 columns" in str(refusal(wide(100_001)))


@pytest.mark.parametrize("pack", [bytes, lambda content: gzip.compress(content, 1)])
def test_a_long_line(pack):
    assert "Line 3 is longer than 16 MB" in str(refusal(pack(b"actual,predicted\n1,1\n" + b"x" * 18 * 2**20)))


def test_an_open_quote_does_not_swallow_a_large_file():
    assert "quote on line 2" in str(refusal(b'actual,predicted\n"1,1\n' + b"0,0\n" * 5_000_000))


def test_a_sheet_with_one_cell_in_its_far_corner():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "actual", 1
    book.save(content := io.BytesIO())
    assert "too large" in str(refusal(content.getvalue()))


def test_empty_lines():
    assert read(b"actual,predicted\n1,1\n" + b",\n" * 2**20 + b"0,0\n").counts.total == 2
    assert "empty lines" in str(refusal(gzip.compress(b"actual,predicted\n1,1\n" + b"\n" * 2**24, 1)))
