"""Matrices as programs print them, found in the text as it stands."""

import re
from collections.abc import Iterator
from itertools import accumulate

from confusion_gui.data.counts import axes
from confusion_gui.data.counts.cells import cut_short, several_matrices
from confusion_gui.data.counts.found import Found
from confusion_gui.data.labels.names import name_of

_ARRAY = re.compile(r"\[\s*+(?:(?:\[[-+\d\s.,e]++\]|\.\.\.)[\s,]*+|(?!)){2,}+\]")  # for (?!), see `formats.dialect`
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")
_NAME_LIST = re.compile(r"""\[\s*(?:(["'])[^"'\n]*\1[\s,]*){2,}\]""")
_NUMBER_LIST = re.compile(r"""(?i)\b(?:labels|classes)\b["'\s:=]*\[([-\d\s,]+)\]""")
_R_ROW = re.compile(r"(?m)^ *\[\d+,\] +(.+)$")
_LEGEND_ROW = re.compile(r"(?m)^([\d \t]+)\|\s*\w+ = (.+?)\s*$")
_SERIES_END = re.compile(r"(?:Name: .*, )?dtype: [Ii]nt\d+")
_GAP = re.compile(r" {2,}")
_NEAR = 2000


def printed_array(text: str) -> list[Found]:
    """Square arrays as NumPy, PyTorch and JSON write them."""
    arrays, end = [], 0
    for array in _ARRAY.finditer(text):
        if "..." in array[0]:
            raise cut_short()
        cells = [row.replace(",", " ").split() for row in _ARRAY_ROW.findall(array[0])]
        if all(len(row) == len(cells) for row in cells):
            before = text[max(end, array.start() - _NEAR) : array.start()].splitlines()
            arrays.append((cells, tuple(line for line in reversed(before) if line.strip())))
        end = array.end()
    if not arrays:
        return []
    lists = [re.findall(r"""["']([^"'\n]*)["']""", names[0]) for names in _NAME_LIST.finditer(text)]
    lists += [numbers.replace(",", " ").split() for numbers in _NUMBER_LIST.findall(text)]
    rows_are = axes.caption_says(text)
    found = []
    for cells, titles in arrays:
        fitting = {tuple(names) for names in lists if len(names) == len(cells)}
        names = list(fitting.pop()) if len(fitting) == 1 else None
        found.append(Found(cells, names, names, rows_are, bracketed=True, titles=titles))
    return found


def with_indices(text: str) -> list[Found]:
    """A matrix as R prints one that has no names: `[1,] 45 5`."""
    cells = [figures.split() for figures in _R_ROW.findall(text)]
    is_square = len(cells) > 1 and all(len(row) == len(cells) for row in cells)
    return [Found(cells, rows_are=axes.caption_says(text), bracketed=True)] if is_square else []


def with_legend(text: str) -> list[Found]:
    """Matrices as Weka and Mahout print them: `420 80 | a = negative`, under `classified as`."""
    rows = _LEGEND_ROW.findall(text)
    if len(rows) < 2:
        return []
    cells, names = [figures.split() for figures, _ in rows], [name for _, name in rows]
    classes = list(dict.fromkeys(names))
    if names != classes * (len(names) // len(classes)):
        raise several_matrices()
    starts = range(0, len(cells), len(classes)) if all(len(row) == len(classes) for row in cells) else ()
    return [Found(cells[start : start + len(classes)], classes, classes, "actual") for start in starts]


def printed_series(text: str) -> list[Found]:
    """Counts of pairs as pandas prints them, leaving out a first label that repeats the one above."""
    if not _SERIES_END.search(text[-200:]):
        return []
    names, *records = (_GAP.split(line.rstrip()) for line in text.strip().splitlines())
    records = records[:-1]
    if any(record[-1].strip() in ("..", "...") for record in records):
        raise cut_short()
    if len(names) != 2 or not records or any(len(record) != 3 for record in records):
        return []
    firsts: Iterator[str] = accumulate((record[0] for record in records), lambda above, own: own or above)
    counts = {(first, second): count for first, (_, second, count) in zip(firsts, records, strict=True)}
    labels = list(dict.fromkeys(label for pair in counts for label in pair))
    cells = [[counts.get((row, column), "0") for column in labels] for row in labels]
    return [Found(cells, labels, labels, name_of(names[0]).axis)]
