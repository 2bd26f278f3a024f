"""Matrices with named sides among the other lines of a log."""

import re
from itertools import groupby

from confusion_gui.data.counts.found import Found
from confusion_gui.data.counts.named_sides import named
from confusion_gui.data.formats.dialect import ALIGNED

_STAMP = re.compile(
    r"(?m)^\[?(?:[\d/-]{8,10}[ T])?\d\d:\d\d:\d\d[\d.,]*\]?(?:.{0,40}?\b(?:INFO|DEBUG)\b\]?)?(?: ?[-|:](?= ))?"
)
_LEVEL = re.compile(r"(?m)^(?:\[(?:INFO|DEBUG)\]|(?:INFO|DEBUG):[\w.]*:|INFO\b)")
_BEFORE_COUNTS = re.compile(r"\||:(?=\s|$)")
_TWO_COUNTS = re.compile(r"\s\d+[ \t]+\d+(?!\S)")
_LINES_ABOVE = 5
_MOST_LINES = 20_000
_MOST_ROWS = 200
_MOST_RUNS = 200


def in_log(text: str) -> list[Found]:
    """The matrices in a text, each found as a short run of lines with counts in them."""
    if text.count("\n") > _MOST_LINES or not _TWO_COUNTS.search(text):
        return []
    lines = _BEFORE_COUNTS.sub("  ", _LEVEL.sub("", _STAMP.sub("", text))).splitlines()
    lines = [line for line in lines if line.strip(" \t-=+")]
    runs = [
        list(places)
        for has, places in groupby(range(len(lines)), lambda at: bool(_TWO_COUNTS.search(lines[at])))
        if has
    ]
    runs = [run for run in runs if len(run) > 1]
    if len(runs) > _MOST_RUNS or any(len(run) > _MOST_ROWS for run in runs):
        return []
    found: list[Found] = []
    start = 0
    for run in runs:
        excerpt = "\n".join([*lines[max(start, run[0] - _LINES_ABOVE) : run[-1] + 1], ""]).encode()
        grids = (list(dialect.split(dialect.normalise(excerpt))) for dialect in ALIGNED)
        found += next(filter(None, map(named, grids)), [])
        start = run[-1] + 1
    return found
