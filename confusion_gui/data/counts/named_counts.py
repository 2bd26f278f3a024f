"""TP, FN, FP and TN by name: across, down or in running text, for one model or several."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from confusion_gui.core.cases import Cases
from confusion_gui.core.counts import Cell
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.source import LeftOut, RowPage
from confusion_gui.core.tally import Tally
from confusion_gui.data.counts.cells import UNNAMED_CLASSES, counts_in, is_figure, several_matrices
from confusion_gui.data.counts.models import unpaired_cases
from confusion_gui.data.formats.split_sheets import split_name
from confusion_gui.data.formats.table import Row, Table
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Hint, has_letters, name_of, roles_named
from confusion_gui.data.labels.spelling import MAYBE_MISSING, key_of
from confusion_gui.data.limits import MAX_MODELS
from confusion_gui.data.loaded import Loaded, choices_of, loaded_counts, offering
from confusion_gui.data.row_status import FIRST_LINES, REASONS, RowStatus

_TOP = 60
_WIDEST = 200
_MOST_WORDS = 5  # in the name of a count
_LONGEST_TEXT = 2**14
_NUMBER = r"-?\d+(?:[.,]\d{3}(?!\d))*(?:\.\d+)?%?"
_NAMED_NUMBER = re.compile(rf"([^\d\n,;|]{{2,60}}?)[,;|]?[ \t\"]*({_NUMBER})")
_TAGGED_NUMBER = re.compile(rf"(?<![\d.])({_NUMBER})[,;| \t(]+([TF][PN])\b")


class _Found(NamedTuple):
    models: list[tuple[Text, list[str]]]  # a name and its four cells, in the order of `Cell`
    rows_used: int
    left_out: Sequence[tuple[RowStatus, Row]] = ()


def read_named_counts(table: Table, plan: ImportPlan) -> Loaded | None:
    top = [row for row in table.top(_TOP) if any(row.cells)]
    found = None
    if any(_places(row.cells) for row in top):
        found = _across([row for row in table.top(_TOP + 2 * MAX_MODELS) if any(row.cells)])
    if not found and any(roles_named(row.cells[:_WIDEST]) > 1 for row in top):
        return None  # rows of cases, whatever is written beside them
    found = found or _down(top) or _under_their_names(top) or _in_text(_running_text(table, top))
    if not found:
        _refuse_incomplete(top)
        return None
    if len(found.models) > MAX_MODELS:
        raise Refusal(msg("There are more than {limit} rows of counts. Keep those you want.", limit=MAX_MODELS))
    with offering(choices_of(plan, labels=UNNAMED_CLASSES.labels)):
        positive = UNNAMED_CLASSES.find(plan.positive, "positive") if plan.positive else 0
    cases = _cases(found, table.stream.name, transposed=plan.rows_are == "predicted")
    lines = {status: [row.line for own, row in found.left_out if own == status] for status, _ in found.left_out}
    left_out = tuple(LeftOut(REASONS[status], len(own), tuple(own[:FIRST_LINES])) for status, own in lines.items())
    page = RowPage(
        columns=table.columns,
        lines=tuple(row.line for _, row in found.left_out),
        rows=tuple(table.fit(row.cells) for _, row in found.left_out),
        total=len(found.left_out),
        reasons=tuple(REASONS[status] for status, _ in found.left_out),
    )
    return loaded_counts(plan, cases, positive, "named_counts", found.rows_used, left_out=left_out, left_out_rows=page)


def _outcome(text: str) -> Cell | None:
    if not has_letters(text):
        return None
    name = name_of(text)
    cells = [cell for cell, terms in known.OUTCOMES.items() if name.has(terms)]
    return cells[0] if len(cells) == 1 and not name.has(known.RATE) and len(name.words) <= _MOST_WORDS else None


def _places(cells: Sequence[str]) -> list[int] | None:
    """Where each of the four is named, if all are and nothing but names stands beside them."""
    outcomes = [None if re.search(r"[=:]\s*\d", cell) else _outcome(cell) for cell in cells[:_WIDEST]]
    if not set(outcomes) >= set(Cell):
        return None
    if any(outcomes.count(cell) > 1 for cell in Cell):
        raise several_matrices()
    return [outcomes.index(cell) for cell in Cell]


def _refuse_incomplete(rows: list[Row]) -> None:
    outcomes = [outcome for row in rows for cell in row.cells[:_WIDEST] if (outcome := _outcome(cell))]
    cells = [cell for row in rows for cell in row.cells]
    if len(rows) == 1 and len(cells) == len(Cell) and all(map(is_figure, cells)):
        raise Refusal(msg("Four numbers in a line do not say which is which. Name them TP, FN, FP and TN."))
    lacking = set(Cell).difference(outcomes)
    if len(outcomes) == 3 and len(lacking) == 1:
        raise Refusal(msg("The table has no {cell}. All four counts are needed.", cell=lacking.pop().upper()))


def _across(rows: list[Row]) -> _Found | None:
    start, places = next((at, places) for at, row in enumerate(rows) if (places := _places(row.cells)))
    header, body = rows[start].cells, rows[start + 1 :]
    if body and len(body[0].cells) == len(header) + 1 and body[0].cells[-1]:  # row names without a corner
        header, places = ["", *header], [place + 1 for place in places]
    table = [[*row.cells, *[""] * len(header)][: len(header)] for row in body]
    counts = [[cells[place] for place in places] for cells in table]
    plain = [name for name in map(name_of, header) if name.is_plain]
    flags = bool(counts) and all(sorted(map(key_of, four)) == list("0001") for four in counts[:3])
    if roles_named(header) > 1 and (flags or any(name.predicted is Hint.SURE for name in plain)):
        return None  # rows of cases, with a flag for each outcome or a summary at their side
    names = _model_names(
        [[cell for place, cell in enumerate(cells) if place not in places] for cells in table], header, places
    )
    models: list[tuple[Text, list[str]]] = []
    left_out = []
    for row, name, four in zip(body, names, counts, strict=True):
        if models and any(name_of(cell).is_only(known.SUMMARY) for cell in row.cells):
            left_out.append((RowStatus.TOTALS, row))
        elif any(key_of(cell) in MAYBE_MISSING for cell in four) or not any(map(is_figure, four)):
            left_out.append((RowStatus.NO_COUNT, row))
        else:
            models.append((name or (msg("Line {line}", line=Numeral(row.line)) if len(body) > 1 else ""), four))
    return _Found(models, len(models), left_out) if models else None


def _model_names(others: list[list[str]], header: Sequence[str], places: list[int]) -> list[str]:
    """Each row's name, from the columns of words and then those of numbers, until every row has its own."""
    titles = [title for place, title in enumerate(header) if place not in places]
    columns = list(zip(titles, zip(*others, strict=True), strict=False))
    worded = [list(cells) for _, cells in columns if any(cells) and not any(map(is_figure, cells[:1]))]
    numbered = [
        [f"{title} {cell}".strip() for cell in cells] for title, cells in columns[: min(places)] if is_figure(cells[0])
    ]
    names = [""] * len(others)
    for cells in (*worded, *numbered):
        if not any(names) or len(set(zip(names, cells, strict=True))) > len(set(names)):
            names = [", ".join(filter(None, pair)) for pair in zip(names, cells, strict=True)]
    return names


def _down(rows: list[Row]) -> _Found | None:
    width = max((len(row.cells) for row in rows), default=0)
    if rows and len(rows[0].cells) == width - 1:  # a header without a corner
        rows = [Row(rows[0].line, ["", *rows[0].cells]), *rows[1:]]
    columns = list(zip_longest(*(row.cells[:_WIDEST] for row in rows), fillvalue=""))
    for at, column in enumerate(columns):
        if places := _places(column):
            above = (
                min(places)
                and next((place for place in range(min(places)) if any(rows[place].cells[at + 1 :])), -1) + 1
            )
            models: list[tuple[Text, list[str]]] = []
            for values in columns[at + 1 :]:
                name = values[above - 1] if above and not is_figure(values[above - 1]) else ""
                four = [values[place] for place in places]
                derived = name_of(name).has(known.RATE | known.SUMMARY - known.COUNT) or four[0].endswith("%")
                if all(map(is_figure, four)) and not (models and derived):
                    models.append(("" if name_of(name).is_only(known.COUNT | known.FILLER) else name, four))
            if models:
                return _Found(models, len(places))
    return None


def _under_their_names(rows: list[Row]) -> _Found | None:
    """Counts laid out two by two, each count in the cell under its name."""
    pairs = (pair for above, below in pairwise(rows) for pair in zip(above.cells[:_WIDEST], below.cells, strict=False))
    named = [
        (cell, count) for name, count in pairs if (cell := _outcome(name)) and is_figure(count) and not is_figure(name)
    ]
    if sorted(cell for cell, _ in named) != sorted(Cell):
        return None
    return _Found([("", [dict(named)[cell] for cell in Cell])], 2)


def _running_text(table: Table, top: list[Row]) -> str:
    """The text to search. In a table of three rows or more a comma ends a cell; elsewhere it may mark thousands."""
    widths = {len(row.cells) for row in top}
    if (
        table.text
        and len(top) < _TOP // 2
        and not (len(top) > 2 and len(widths) == 1 and min(widths) > 2 and "," in table.text)
    ):
        return table.text[:_LONGEST_TEXT]
    return "\n".join("|".join(row.cells[:_WIDEST]) for row in top)[:_LONGEST_TEXT]


def _in_text(text: str) -> _Found | None:
    """Counts in running text: `TP = 20, FN = 10`, `20 (TP)` and the like."""
    named = [(cell, number) for name, number in _NAMED_NUMBER.findall(text) if (cell := _outcome(name))]
    if len(dict(named)) < len(Cell) and len(tagged := _TAGGED_NUMBER.findall(text)) == len(Cell):
        named = [(Cell(tag.lower()), number) for number, tag in tagged]
    numbers = dict(named)
    if len(numbers) < len(Cell):
        return None
    if len(named) > len(Cell):
        raise several_matrices()
    return _Found([("", [numbers[cell] for cell in Cell])], len(Cell))


def _cases(found: _Found, file_name: Text, *, transposed: bool) -> Cases:
    several = len(found.models) > 1
    actual, predicted = (0, 0, 1, 1), (0, 1, 0, 1)
    if transposed:
        actual, predicted = predicted, actual
    tallies = [Tally(actual=actual, predicted=(predicted,), count=counts_in(four)) for _, four in found.models]
    names = [name or (str(number) if several else file_name) for number, (name, _) in enumerate(found.models, 1)]
    order = sorted(range(len(names)), key=lambda at: _split_rank(names[at]))  # the first is on show
    return unpaired_cases(UNNAMED_CLASSES.labels, [names[at] for at in order], [tallies[at] for at in order])


def _split_rank(name: Text) -> int:
    """Counts of training rows flatter a model, so they come last, after those of validation rows."""
    split = split_name(str(name))
    return split.purpose if split else 0
