"""Known counts in random layouts come back; any bytes give a result or a refusal."""

import csv
import gzip
import io
import json
import random
from contextlib import suppress

import pytest

from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.rows import left_out_rows, rows_behind
from tests.data.support import read, workbook
from tests.data.test_columns import LABELS, LONG, SCORED
from tests.data.test_containers import CONTAINERS
from tests.data.test_counts import MATRICES, NAMED
from tests.data.test_text import SAVED

CLASSES = [
    ("0", "1"),
    ("no", "yes"),
    ("False", "True"),
    ("-1", "1"),
    ("healthy", "ill, badly"),
    ("not spam", "spam"),
    ("না", "হ্যাঁ"),
]
HEADERS = [
    ("actual", "predicted"),
    ("y_true", "y_pred"),
    ("Reference", "Prediction"),
    ("Gold standard", "Test"),
    ("label", "pred"),
]


def label_pair(cell, classes):
    return [classes[cell.actually_positive], classes[cell.predicted_positive]]


def shuffled(chance, items):
    return chance.sample(list(items), len(items))


def in_any_order(chance, header, rows):
    order = shuffled(chance, range(len(header)))
    return [[row[place] for place in order] for row in (header, *shuffled(chance, rows))]


def as_rows(chance, counts, classes):
    cells = [cell for cell in Cell for _ in range(counts[cell])]
    rows = [[f"r{n}", chance.randint(18, 90), *label_pair(cell, classes)] for n, cell in enumerate(cells)]
    skip = chance.randint(0, 2)
    return in_any_order(chance, ["id", "age", *chance.choice(HEADERS)][skip:], [row[skip:] for row in rows])


def as_long_counts(chance, counts, classes):
    header = [*chance.choice(HEADERS), chance.choice(["Freq", "count", "n"])]
    return in_any_order(chance, header, [[*label_pair(cell, classes), counts[cell]] for cell in Cell])


def as_matrix(chance, counts, classes):
    sides = ["Actual ", chance.choice(["Predicted ", "Pred_"])]
    if chance.random() < 0.5:
        counts, sides = counts.transposed(), sides[::-1]
    value = {(cell.actually_positive, cell.predicted_positive): counts[cell] for cell in Cell}
    rows, columns = shuffled(chance, (0, 1)), shuffled(chance, (0, 1))
    grid = [["", *(sides[1] + classes[column] for column in columns)]]
    grid += [[sides[0] + classes[row], *(value[row, column] for column in columns)] for row in rows]
    if chance.random() < 0.5:
        grid = [[*grid[0], "Total"], *([*row, sum(row[1:])] for row in grid[1:])]
        grid.append(["Total", *(sum(row[place] for row in grid[1:]) for place in (1, 2, 3))])
    return grid


def as_named_counts(chance, counts, _):
    down = [[cell.upper(), counts[cell]] for cell in shuffled(chance, Cell)]
    return down if chance.random() < 0.5 else list(map(list, zip(*down, strict=True)))


def saved_somehow(chance, grid):
    if chance.random() < 0.1 and isinstance(grid[0][1], str):
        return "\n".join(json.dumps(dict(zip(grid[0], row, strict=True))) for row in grid[1:])
    grid = chance.choice([[], [["Results"]], [["Run of 3 March"], []]]) + grid + [[]] * chance.randint(0, 2)
    if chance.random() < 0.1:
        return workbook(Sheet=grid)
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=chance.choice(",;\t|"),
        lineterminator=chance.choice(["\n", "\r\n", "\r"]),
        quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
    ).writerows([*row, *[""] * spare] for spare in [chance.randint(0, 1)] for row in grid)
    content = text.getvalue().encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
    return gzip.compress(content) if chance.random() < 0.1 else content


def check_round_trip(seed):
    chance = random.Random(seed)
    counts = Counts(
        **{cell.value: chance.choice([0, 1, 2, chance.randint(3, 60)]) + (cell == Cell.TN) for cell in Cell}
    )
    layout = chance.choice([as_rows, as_long_counts, as_matrix, as_named_counts])
    content = saved_somehow(chance, layout(chance, counts, chance.choice(CLASSES)))
    assert read(content).counts == counts, content


SAMPLES = [
    sample.encode() if isinstance(sample, str) else sample
    for kind in (SAVED, LABELS, SCORED, LONG, MATRICES, NAMED, CONTAINERS)
    for sample in kind.values()
]
SPLINTERS = [
    *(bytes([byte]) for byte in b'",;\t|\n\r []{}-.01\0\xff'),
    b"NA",
    b"Total",
    b"1e999",
    b"TP",
    b"actual",
    "²৩".encode(),
]


def mangled(chance):
    content = bytearray(chance.choice(SAMPLES))
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(content))
        other = chance.choice([chance.choice(SPLINTERS), b"", chance.choice(SAMPLES)[: chance.randint(0, 60)]])
        content[start : start + chance.choice([0, 1, 5, 2000])] = other
    return bytes(content)


def check_any_bytes(seed):
    chance = random.Random(seed)
    files = [mangled(chance) for _ in range(chance.choice([1, 1, 1, 2]))]
    with suppress(Refusal):
        document = read(*files, by_row_order=chance.random() < 0.5)
        assert len(left_out_rows(document, limit=10**6).rows) == document.source.rows_left_out
        if document.source.layout in ("rows", "joined"):
            assert [len(rows_behind(document, cell, limit=10**6).rows) for cell in Cell] == [
                document.counts[cell] for cell in Cell
            ]


def check_cases_are_no_matrix(seed):
    """Small whole numbers and numbered ids are what a matrix is made of too."""
    chance = random.Random(seed)
    prefix = chance.choice(["", "c", "big dog"])
    labels = [f"{prefix}{n}" for n in range(chance.choice([2, 3, 5]))]
    header = ["id", "children", chance.choice(["actual", "churn", ""]), chance.choice(["pred", "New test", "other"])]
    rows = [[f"r{n}", chance.randint(0, 3), *chance.choices(labels, k=2)] for n in range(chance.randint(8, 40))]
    with suppress(Refusal):
        source = read(saved_somehow(chance, in_any_order(chance, header, rows))).source
        assert (source.layout, source.rows_used) == ("rows", len(rows))


@pytest.mark.parametrize("check", [check_round_trip, check_cases_are_no_matrix, check_any_bytes])
@pytest.mark.parametrize("first_seed", range(0, 300, 100))
def test_seeded(check, first_seed):
    for seed in range(first_seed, first_seed + 100):
        check(seed)
