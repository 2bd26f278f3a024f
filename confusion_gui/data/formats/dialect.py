"""How a text's lines are split into cells."""

import importlib.util
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from csv import QUOTE_MINIMAL, QUOTE_NONE
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, Literal

from confusion_gui.data.labels.names import roles_named
from confusion_gui.data.limits import MAX_LINE_BYTES


def _private_csv() -> Any:
    """A second instance of the `csv` module's core, whose limit on a cell is not the importing program's."""
    spec: Any = importlib.util.find_spec("_csv")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(2 * MAX_LINE_BYTES)
    return module


_csv_reader: Callable[..., Iterator[list[str]]] = _private_csv().reader

# A possessive group ends in `|(?!)` because Python before 3.11.5, Debian 12's included, otherwise keeps what a
# failed last repetition consumed.
FILLERS = " \t\x1a\0"  # a line of these is empty
_DECLARED = re.compile(rb'"?sep=([\t -~])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_BARS = ("│".encode(), "┃".encode(), "║".encode(), "┆".encode())
# A code fence, or a rule of a Markdown, SQL or box-drawn table.
_RULE = re.compile(
    rb"(?m)^[ \t]*+(?:```.*|~~~.*|(?=.*(?:--|==|:-|\xe2[\x94\x95]))(?:[-=+|: ]|\xe2[\x94\x95].|(?!)){3,}+\r?)$"
)
_WRAPPED_LINE = re.compile(rb'(?<![^\r\n])"((?:[^"\r\n]++|""|(?!))*+)"(?=[\r\n])')
_EDGES = re.compile(rb"(?m)^[ \t]*\||\|[ \t]*(?=\r?$)|\*\*")
_WRONGLY_SPLIT = re.compile(r"[-\d.,]+(?:[ \t;|]+[-\d.,]+)+|.*[,;|]|.*\t.*")
_LEFT_OPEN = re.compile(rb'"(?<![^\t\r\n]")(?:[^"\r\n]++|""|(?!))*+[\r\n]')
_COMMENTS = re.compile(rb"(?:#[ #].*\n\s*(?=#))*")  # all but the last, which may be the header
_SEPARATOR = re.compile("[,;|]")
# Spaces split almost any text, so they must fit far more of its lines than a real separator does.
_GAPS_WEIGHT = 0.58
_CUTS_WEIGHT = 0.55
# Of the lines, where no header vouches for a way of splitting them.
_LEAST_SHARE = 0.2
_LEAST_SHARE_OF_SPACED = 0.6 * _GAPS_WEIGHT
_LINES_TO_JUDGE = 120
_BYTES_TO_JUDGE = 2**16
_LONGEST_LINE = 2**21
_WIDE_LINE = 2**14
_WIDEST_ALIGNED = 1000
_CELLS_TO_JUDGE = 40


@dataclass(frozen=True)
class Dialect:
    separator: str = ","
    gaps: Literal["any", "wide"] | None = None  # runs of spaces, or of two or more, stand for the separator
    cuts: tuple[int, ...] = ()  # or it stands at these places in every line
    framed: bool = False
    wrapped: bool = False  # each line is one quoted cell, as a spreadsheet saves a file that it failed to split
    padded: bool = False  # spaces come between a separator and an opening quote
    has_quotes: bool = True  # false where a quote is a character like any other

    def normalise(self, data: bytes) -> bytes:
        """Plain delimited text, line for line."""
        if self.wrapped:
            data = _WRAPPED_LINE.sub(lambda line: line[1].replace(b'""', b'"'), data)
        if self.framed:
            data = _RULE.sub(b"", data)
            for bar in _BARS:
                data = data.replace(bar, b"|")
            data = _EDGES.sub(b"", data) if self.separator == "|" else data
        if self.cuts:
            spans = list(pairwise((0, *self.cuts, None)))
            lines = (line.decode() for line in data.splitlines())
            return "".join("\t".join(line[a:b].strip() for a, b in spans) + "\n" for line in lines).encode()
        if self.gaps:
            gap = b"  " if self.gaps == "wide" else b" "
            data = data.replace(b"\t", gap)
            while gap + b" " in data:
                data = data.replace(gap + gap, gap).replace(gap + b" ", gap)
            for margin in (b"\n ", b" \n", b"\r ", b" \r") * len(gap):
                data = data.replace(margin, margin.strip(b" "))
            return data.strip(b" ").replace(gap, self.separator.encode())
        if self.padded:
            return re.sub(self._escaped + b' +"', self.separator.encode() + b'"', data)
        return data

    def split(self, data: bytes) -> Iterator[list[str]]:
        """The records of normalised text."""
        text = io.StringIO(data.decode(errors="replace"), newline="")
        return _csv_reader(text, delimiter=self.separator, quoting=QUOTE_MINIMAL if self.has_quotes else QUOTE_NONE)

    @property
    def _escaped(self) -> bytes:
        return re.escape(self.separator.encode())

    @cached_property
    def record(self) -> re.Pattern[bytes]:
        """Matches one record, up to a line end outside quotes. A quote opens only at the start of a cell."""
        if not self.has_quotes:
            return re.compile(rb"[^\r\n]*+(?:\r\n?|\n)")
        inside_cell = rb"[^%s\r\n]" % self._escaped
        return re.compile(
            rb'(?:[^"\r\n]++|(?<!%s)"(?:[^"]++|""|(?!))*+"|(?<=%s)"|(?!))*+(?:\r\n?|\n)' % (inside_cell, inside_cell)
        )

    @cached_property
    def outside_quotes(self) -> re.Pattern[bytes]:
        """Matches a lone quote after a letter, which closes a cell or is an inch mark: none is open after it."""
        return re.compile(rb'[^%s\r\n"]"(?=[^"])' % self._escaped)

    @cached_property
    def well_quoted(self) -> re.Pattern[bytes]:
        """Matches up to a stray quote: one that runs over a line end and closes in the middle of a cell."""
        return re.compile(
            rb'(?:[^"]++|(?<=[^%(s)s\r\n])"|"(?:[^"\r\n]++|""|(?!))*+"|"(?:[^"]++|""|(?!))*+"(?= *[%(s)s\r\n])|(?!))*+'
            % {b"s": self._escaped}
        )

    def with_full_blank_rows(self, data: bytes, width: int) -> bytes:
        blank = rb"(?<![^\r\n])[%s%s]++(?=[\r\n])" % (self._escaped, FILLERS.encode())
        return re.sub(blank, lambda _: self.separator.encode() * (width - 1), data)

    def without_spare_cells(self, data: bytes, width: int) -> bytes:
        """The text without the empty cells that come after the first `width` of a line."""
        cell = rb'(?:"(?:[^"\r\n]|""|(?!))*+"|(?!))?+[^%s\r\n]*+' % self._escaped
        line = rb"(?<![^\r\n])((?:%s%s){%d}%s)[%s ]++(?=[\r\n])" % (cell, self._escaped, width - 1, cell, self._escaped)
        return re.sub(line, rb"\1", data)


ALIGNED = (Dialect("\t", gaps="wide"), Dialect(" ", gaps="any"))
_CANDIDATES = (Dialect("\t"), Dialect(";"), Dialect("|"), Dialect(","), *ALIGNED)


def find_dialect(start: bytes) -> Dialect:
    """The way of splitting that gives a header, and the most lines of one width."""
    if declared := _DECLARED.match(start):
        return Dialect(declared[1].decode().replace('"', ","))
    if _has_tabs_and_stray_quotes(start):
        return Dialect("\t", has_quotes=False)
    if (comments := _COMMENTS.match(start)) and start[comments.end() :].strip():
        start = start[comments.end() :]
    lines = start[:_BYTES_TO_JUDGE].splitlines(keepends=True)
    lines = lines[:-1] if len(lines) > 3 and len(start) > _BYTES_TO_JUDGE else start.splitlines(keepends=True)
    sample = b"".join(line[:_LONGEST_LINE] for line in lines[: _LINES_TO_JUDGE if len(lines[0]) < _WIDE_LINE else 3])
    framed = _RULE.search(sample) is not None or any(bar in sample for bar in _BARS)
    candidates = [
        replace(dialect, framed=framed, padded=_is_padded(sample, dialect.separator)) for dialect in _CANDIDATES
    ]
    if _WRAPPED_LINE.match(sample):
        unwrapped = (Dialect(separator, wrapped=True) for separator in ",;")
        candidates += [dialect for dialect in unwrapped if _merit(dialect, sample)[0]]
    if cuts := _gutters(sample):
        candidates.append(Dialect("\t", cuts=cuts, framed=framed))
    best = max(candidates, key=lambda dialect: _merit(dialect, sample))
    headed, share = _merit(best, sample)
    if headed or share > (_LEAST_SHARE_OF_SPACED if best.gaps or best.cuts else _LEAST_SHARE):
        return best
    return Dialect("\x1f" if _is_one_column_of_fractions(lines) else ",", framed=framed)


def _has_tabs_and_stray_quotes(start: bytes) -> bool:
    """Whether every line is a row of tabbed cells, though some cell opens a quote that it never closes."""
    if b"\t" not in start or b'"' not in start or not _LEFT_OPEN.search(start):
        return False
    return len({line.count(b"\t") for line in start.splitlines() if line}) == 1


def _is_padded(sample: bytes, separator: str) -> bool:
    escaped = re.escape(separator.encode())
    return re.search(rb'%s +"[^"%s\r\n][^"\r\n]*" *[%s\r\n]' % (escaped, escaped, escaped), sample) is not None


def _is_one_column_of_fractions(lines: list[bytes]) -> bool:
    return b"," not in lines[0] and all(re.fullmatch(rb"-?\d+(,\d+)?\s*", line) for line in lines[1:_LINES_TO_JUDGE])


def _merit(dialect: Dialect, sample: bytes) -> tuple[bool, float]:
    rows = [row for row in islice(dialect.split(dialect.normalise(sample)), _LINES_TO_JUDGE) if any(row)]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return False, 0
    ((width, _),) = widths.most_common(1)
    headed = any(
        len(row) > 1 and 0 <= len(below) - len(row) <= 1 and roles_named(row[:_CELLS_TO_JUDGE]) > 1
        for row, below in pairwise(rows[: _LINES_TO_JUDGE // 2])
        if not ((dialect.gaps or dialect.cuts) and _is_split_inside_names(row))
    )
    starts = {row[0] for row in rows if len(row) == width}
    if dialect.gaps and not headed and len(starts) == 1 and len(rows) > 2 and starts.pop().isalpha():
        return False, 0  # one column of labels such as `not spam`
    fitting = sum(
        0.5 if any(map(_WRONGLY_SPLIT.fullmatch, (cell[:80] for cell in row[:_CELLS_TO_JUDGE]))) else 1
        for row in rows
        if len(row) == width
    )
    return headed, fitting / len(rows) * (_CUTS_WEIGHT if dialect.cuts else _GAPS_WEIGHT if dialect.gaps else 1)


def _is_split_inside_names(row: list[str]) -> bool:
    """Whether spaces have cut names apart, as in `Predicted True,20,5` or `Actual yes  Actual no`."""
    cells = [cell for cell in row if cell]
    return bool(_SEPARATOR.search("".join(cells))) or len(set(cells)) < len(cells) or any(map(str.isdecimal, cells))


def _gutters(sample: bytes) -> tuple[int, ...]:
    """Where columns of fixed width begin, judged from the longest run of lines with no blank one among them."""
    runs = re.split(r"\n\s*\n", sample.decode(errors="replace").replace("\r\n", "\n"))
    lines = max(runs, key=len).splitlines()
    if len(lines) < 3 or "  " not in lines[1] or max(map(len, lines)) > _WIDEST_ALIGNED:
        return ()
    inked = {place for line in lines for place, character in enumerate(line) if character != " "}
    return tuple(place + 1 for place in sorted(inked)[:-1] if place + 1 not in inked)
