"""SPSS and Stata files, with their value labels."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from confusion_gui.core.message import msg
from confusion_gui.core.source import Assumption
from confusion_gui.data.formats.arrow import Arrow, Coded, cell_text, from_coded, from_numbers
from confusion_gui.data.formats.columnar import table_of_arrays
from confusion_gui.data.formats.container import Container, Opening, Turn
from confusion_gui.data.labels.names import name_of
from confusion_gui.data.limits import MAX_SHEET_CELLS

TURN = Turn.SIGNATURE
Labels = Mapping[Any, str]
_SPSS = re.compile(rb"\$FL[23]@\(#\)")
_STATA = re.compile(rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01")  # before version 13: release, byte order, file type


def read(opening: Opening) -> Container | None:
    start = opening.stream.start
    if not (_SPSS.match(start) or _STATA.match(start)):
        return None
    from confusion_gui.data.formats.readstat import read_study

    content, kind = opening.stream.whole(opening.progress), "sav" if _SPSS.match(start) else "dta"
    data, stored_labels, types = read_study(content, kind, MAX_SHEET_CELLS, lambda: opening.progress(0))
    labels = {name: own for name, own in stored_labels.items() if _are_classes(name, data[name], own)}
    borrowed = {name: lender for name in data if name not in labels and (lender := _lender(name, data, labels))}
    columns = []
    for name, cells in data.items():
        own = labels.get(borrowed.get(name, name), {})
        columns.append((name, _column(cells, own, types[name])))
        opening.progress(0)
    text = msg("“{name}” has no value labels, so it takes those of “{other}”.")
    stated = [Assumption("value_labels", text.bind(name=name, other=other)) for name, other in borrowed.items()]
    return Container(lambda _: table_of_arrays(opening.stream, columns).stating(*stated))


def _present(cells: Sequence[Any]) -> set[Any]:
    return {cell for cell in set(cells) if cell is not None and cell == cell}


def _are_classes(name: str, cells: Sequence[Any], labels: Labels) -> bool:
    """Whether a column's labels name its values. Those of a score, or of a few ages, only remark on numbers."""
    present = _present(cells)
    return not name_of(name).score and 2 * len(present & labels.keys()) >= len(present)


def _lender(name: str, data: Mapping[str, Sequence[Any]], labels: Mapping[str, Labels]) -> str | None:
    """The labelled truth whose codes a prediction without labels has, or the other way round."""
    own = name_of(name)
    if own.score or not (own.truth or own.predicted):
        return None
    opposite = [other for other in labels if (name_of(other).predicted if own.truth else name_of(other).truth)]
    fitting = [other for other in opposite if _present(data[name]) <= labels[other].keys()]
    return fitting[0] if fitting and all(labels[other] == labels[fitting[0]] for other in fitting) else None


def _column(cells: Sequence[Any], labels: Labels, stored_as: str) -> Arrow:
    if not labels and isinstance(next((cell for cell in cells if cell is not None), 0), int | float):
        return from_numbers(np.array(cells, np.float32 if stored_as == "float" else np.float64))
    texts = {cell: labels.get(cell) or cell_text(cell) for cell in _present(cells)}
    code_of = {text: code for code, text in enumerate(sorted({"", *texts.values()}))}
    return from_coded(Coded(np.array([code_of[texts.get(cell, "")] for cell in cells], np.int32), list(code_of)))
