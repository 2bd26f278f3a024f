"""Matrices as programs print them, found in the text as it stands."""

import re

from confusion_gui.data.layouts import axes
from confusion_gui.data.layouts.cells import cut_short, several_matrices
from confusion_gui.data.layouts.found import Found

_ARRAY = re.compile(r"\[\s*+(?:(?:\[[-+\d\s.,e]++\]|\.\.\.)[\s,]*+){2,}+\]")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*)\]")
_NAME_LIST = re.compile(r"""\[\s*(?:(["'])[^"'\n]*\1[\s,]*){2,}\]""")
_NUMBER_LIST = re.compile(r"""(?i)\b(?:labels|classes)\b["'\s:=]*\[([-\d\s,]+)\]""")
_R_ROW = re.compile(r"(?m)^ *\[\d+,\] +(.+)$")
_LEGEND_ROW = re.compile(r"(?m)^([\d \t]+)\|\s*\w+ = (.+?)\s*$")


def printed_array(text: str) -> Found | None:
    """As NumPy, PyTorch and JSON write one."""
    arrays = []
    for array in _ARRAY.finditer(text):
        if "..." in array[0]:
            raise cut_short()
        cells = [row.replace(",", " ").split() for row in _ARRAY_ROW.findall(array[0])]
        if all(len(row) == len(cells) for row in cells):
            arrays.append(cells)
    if len(arrays) > 1:
        raise several_matrices()
    if not arrays:
        return None
    lists = [re.findall(r"""["']([^"'\n]*)["']""", names[0]) for names in _NAME_LIST.finditer(text)]
    lists += [numbers.replace(",", " ").split() for numbers in _NUMBER_LIST.findall(text)]
    fitting = [names for names in lists if len(names) == len(arrays[0])]
    names = fitting[0] if len(fitting) == 1 else None
    return Found(arrays[0], names, names, axes.caption_says(text), bracketed=True)


def with_indices(text: str) -> Found | None:
    """As R prints one that has no names: `[1,] 45 5`."""
    cells = [figures.split() for figures in _R_ROW.findall(text)]
    is_square = len(cells) > 1 and all(len(row) == len(cells) for row in cells)
    return Found(cells, rows_are=axes.caption_says(text), bracketed=True) if is_square else None


def with_legend(text: str) -> Found | None:
    """As Weka and Mahout print one: `420 80 | a = negative`, under `classified as`."""
    rows = _LEGEND_ROW.findall(text)
    if len(rows) < 2:
        return None
    cells, names = [figures.split() for figures, _ in rows], [name for _, name in rows]
    if len(set(names)) < len(names):
        raise several_matrices()
    return Found(cells, names, names, "actual") if all(len(row) == len(cells) for row in cells) else None
