"""The names along one side of a matrix: the classes, the margins, and whether they are actual or predicted."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from confusion_gui.core.plan import Axis
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.meaning import recoding
from confusion_gui.data.labels.names import UNSPACED, name_of
from confusion_gui.data.labels.spelling import key_of

_BOUNDARY = re.compile(rf"(?<=[\s_:=/(\[{UNSPACED}])|(?<=\D[.-])|(?<=[^\d.+-])(?=[\d+-])|(?<=[a-z])(?=[A-Z])")
_INITIALS: dict[str, Axis] = {"a_": "actual", "t_": "actual", "p_": "predicted", "d": "actual"}
_OF_WHAT = frozenset({"row", "col", "column", "class", "per", "score", "classification", "by"})
# Those who assess maps name an accuracy by whose it is, and an error by what was done.
_MAP_RATES = frozenset({"user", "users", "producer", "producers", "consumer", "commission", "omission"})
_MAP = frozenset({"map", "mapped"})
_SIDE = r"(?P<side>rows?|columns?|cols)\b"
_CAPTIONS = (
    re.compile(rf"(?i)\b(?P<word>\w+)(?: labels?| class(?:es)?)?(?: ?\((?=\w+\))| (?:in|on|as) (?:the )?){_SIDE}"),
    re.compile(rf"(?i)\b{_SIDE}\W*(?:(?:labels?|are|is|the)\W+)*(?P<word>\w+)"),
)


@dataclass(frozen=True)
class MatrixSide:
    names: list[str]
    axis: Axis | None = None  # what the words that were dropped say

    @property
    def is_plain(self) -> bool:
        """Whether the words that name the side have been dropped from its classes."""
        return self.axis is not None and not all(name_of(name).axis for name in classes_among(self.names))


def is_total(name: str) -> bool:
    words = name_of(name)
    return not name or (words.has(known.TOTAL) and words.qualifiers <= known.TOTAL | _OF_WHAT)


def is_derived(name: str) -> bool:
    """Whether this names a column of error rates, a row of precisions or the like."""
    words, rates = name_of(name), known.RATE | _MAP_RATES
    return words.has(rates) and words.is_only(rates | known.TOTAL | _OF_WHAT | {"s", "errors"})


def without_rates(names: Sequence[str], others: Collection[str] = ()) -> list[int]:
    """The places of all but the rates, which come after the classes or their total and on one side only."""
    is_sum = (bool(name) and is_total(name) and not name_of(name).has(known.TOTAL_OR_CLASS) for name in names)
    total = next((place for place, own in enumerate(is_sum) if own and place > 1), len(names))
    return [
        place
        for place, name in enumerate(names)
        if place < 2 or name in others or not (is_derived(name) or place > total)
    ]


def classes_among(names: Sequence[str]) -> list[str]:
    """The names without rates, or a last name that may be a margin's."""
    own = [names[place] for place in without_rates(names) if names[place]]
    has_margin = len(own) > 2 and is_total(own[-1])
    return own[:-1] if has_margin else own


def sides(names: Sequence[str]) -> list[MatrixSide]:
    """The names as they stand, and without what all of them share at the start or the end."""
    own = classes_among(names)
    named = {name_of(name).axis for name in own}
    found = [MatrixSide(list(names), named.pop() if len(named) == 1 and len(own) > 1 else None)]
    if len(own) == 1 and name_of(own[0]).axis:
        own.append(re.split(r"(?<=[\s_:])", own[0])[0])
    if len(own) < 2:
        return found
    shared = _shared_start(own)
    starts = [
        match.start() for match in _BOUNDARY.finditer(own[0], 0, len(shared) + 1) if 0 < match.start() <= len(shared)
    ]
    end = _shared_start([name[::-1] for name in own])[::-1]
    suffix = found_end[0] if (found_end := re.search(r"[\s_.(\[].*|[)\]]$", end)) else ""
    for start in (*starts, 0):
        for ending in dict.fromkeys(("", suffix)):
            prefix = shared[:start]
            stripped = [name.removeprefix(prefix).removesuffix(ending).strip(" _:=") for name in names]
            if (prefix or ending) and all(new for new, old in zip(stripped, names, strict=True) if old):
                axis = name_of(f"{prefix} {ending}").axis or _INITIALS.get(prefix.lower())
                found.append(MatrixSide([_unbracketed(name) for name in stripped], axis))
    return found


def _shared_start(names: Sequence[str]) -> str:
    return "".join(
        pair[0] for pair in takewhile(lambda pair: pair[0] == pair[1], zip(min(names), max(names), strict=False))
    )


def _unbracketed(name: str) -> str:
    return name[1:-1] if name[:1] + name[-1:] in ("()", "[]") else name


def match(rows: Sequence[str], columns: Sequence[str]) -> tuple[MatrixSide, MatrixSide, int]:
    """The forms of the two sides that have most classes in common, and how many that is."""
    pairs = [
        (*_unless_alike(row, column), _in_common(row.names, column.names))
        for row in sides(rows)
        for column in sides(columns)
    ]
    row, column, common = max(pairs, key=lambda pair: (pair[2], pair[0].is_plain + pair[1].is_plain))
    return row, column, int(common)


def _unless_alike(row: MatrixSide, column: MatrixSide) -> tuple[MatrixSide, MatrixSide]:
    """The sides, with no axis where both name the same: in `Test A` and `Test B` the word is part of the classes."""
    return (MatrixSide(row.names), MatrixSide(column.names)) if row.axis == column.axis else (row, column)


def _in_common(rows: Sequence[str], columns: Sequence[str]) -> float:
    ours, theirs = (set(map(key_of, classes_among(names))) for names in (rows, columns))
    by_meaning = (
        len(recoding(ours, theirs)) if len(ours) == len(theirs) == 2 and not any(map(is_total, ours | theirs)) else 0
    )
    return len(ours & theirs) + by_meaning + (0 if by_meaning else 0.5)


def wording_says(rows: Sequence[str], columns: Sequence[str]) -> Axis | None:
    """What the rows are. A test is positive or negative; a condition is present, or has a name."""
    rows_are_results, columns_are_results = (
        all(name_of(name).is_only(known.TEST_RESULT) for name in classes_among(names)) for names in (rows, columns)
    )
    conditions = classes_among(columns if rows_are_results else rows)
    if rows_are_results == columns_are_results or not any(name_of(name).has(known.STATE) for name in conditions):
        return None
    return "predicted" if rows_are_results else "actual"


def other(axis: Axis | None) -> Axis | None:
    return None if axis is None else "predicted" if axis == "actual" else "actual"


def axis_named(text: str) -> Axis | None:
    """The side that a caption names, where it is no more than that."""
    name = name_of(text)
    return name.axis if len(name.qualifiers) <= 1 and not name.has(frozenset({"set", "data", "matrix"})) else None


def corner_says(text: str) -> Axis | None:
    """What the rows are. In `Actual \\ Predicted` the first word is theirs."""
    parts = [part for part in re.split(r"(?i)[\\/|↓→]|\bvs?\b", text) if part.strip()]
    if len(parts) == 2:
        first, second = map(_corner_axis, parts)
        says = first or other(second)
        return other(says) if "→" in text and "↓" in text[text.index("→") :] else says
    return caption_says(text) or _corner_axis(text)


def _corner_axis(text: str) -> Axis | None:
    name = name_of(text)
    return name.axis or ("predicted" if name.has(_MAP) and name.is_only(_MAP | known.LABEL | {"data"}) else None)


def caption_says(text: str) -> Axis | None:
    """What the rows are, from a title such as `rows = actual` or `actual in rows`."""
    for found in (found for caption in _CAPTIONS for found in caption.finditer(text)):
        if axis := name_of(found["word"]).axis:
            return axis if found["side"].lower().startswith("row") else other(axis)
    return None
