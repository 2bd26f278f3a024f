"""A caller's table of features, searched for weak spots."""

from collections.abc import Iterator, Mapping
from datetime import date, time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from confusion_gui.api.alignment import check_indexes, check_length
from confusion_gui.api.columns import as_array, by_hashing, is_missing, is_number, one_column
from confusion_gui.api.labels import name_of_value
from confusion_gui.arrays import RowArrays
from confusion_gui.arrays.build import CodedRows
from confusion_gui.arrays.chunks import Integers
from confusion_gui.arrays.spots.features import Feature, FeatureColumn, Levels, Numbers, feature_of
from confusion_gui.arrays.spots.outcomes import outcomes_of
from confusion_gui.arrays.spots.search import search
from confusion_gui.core.document import Document
from confusion_gui.core.features import A_TIME, AN_ID, MOST_VALUES, Skipped
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.weak_spots import WeakSpots
from confusion_gui.data.labels.feature_names import why_no_feature
from confusion_gui.data.labels.names import name_of

_NUMERIC = "iuf"  # NumPy's kinds
_FIRST = 1000  # values, which are often enough to show that a column has too many to name


def search_features(rows: CodedRows, features: Any, y_true: Any, document: Document, measure_id: str) -> WeakSpots:
    if features is None:
        raise Refusal(msg("weak_spots needs features, a table with a row for each case."))
    predicted = (rows.models[document.model].predicted,)
    arrays = RowArrays(actual=rows.actual, predicted=predicted, weights=rows.weights, cluster=rows.cluster)
    outcomes, places = outcomes_of(document, arrays, 0)
    columns: list[Feature | Skipped] = []
    for title, given in _columns(features):
        argument = f"features[{title!r}]"
        array = one_column(argument, as_array(argument, given))
        check_length(argument, len(array), len(rows.actual))
        check_indexes({"y_true": y_true, argument: given})
        if reason := _why_not(str(title), array):
            columns.append(Skipped(str(title), reason))
        else:
            columns.append(feature_of(str(title), _column(argument, array, places), outcomes))
    return search(document, measure_id, outcomes, columns)


def _columns(features: Any) -> Iterator[tuple[Any, Any]]:
    """The name and values of each column of a dict, a pandas, polars or Arrow table, or an array."""
    if isinstance(features, Mapping) or (hasattr(features, "iloc") and features.ndim == 2):
        return ((title, column) for title, column in features.items())
    if titles := getattr(features, "column_names", None) or getattr(features, "columns", None):
        return ((title, features[title]) for title in titles)
    array = as_array("features", features)
    if array.ndim == 1:
        return iter([(getattr(features, "name", None) or "x0", features if hasattr(features, "iloc") else array)])
    if array.ndim > 2:
        raise Refusal(msg("features must be a table, with a row for each case and a column for each feature."))
    return ((f"x{place}", column) for place, column in enumerate(array.T))


def _why_not(title: str, array: NDArray[Any]) -> Message | None:
    name = name_of(title)
    if array.dtype.kind == "M" or any(isinstance(value, date | time) for value in array[:_FIRST]):
        return A_TIME
    is_whole = array.dtype.kind in "iu"
    if (name.is_id and array.dtype.kind != "f") or (is_whole and len(array) > 2 and (np.diff(array) == 1).all()):
        return AN_ID
    return why_no_feature(name, is_flag=len(set(map(str, array[:_FIRST]))) == 2)


def _column(argument: str, array: NDArray[Any], places: Integers) -> FeatureColumn:
    array = array[places]
    if array.dtype.kind in _NUMERIC and len(np.unique(array[:_FIRST])) > MOST_VALUES + 1:
        return Numbers(array if array.dtype.kind == "f" else array.astype(np.float64))
    if array.dtype.kind in _NUMERIC:
        distinct, codes = np.unique(array, return_inverse=True)
        values = list(distinct)
    else:
        values, codes = by_hashing(argument, array)
    texts = ["" if is_missing(value) else str(name_of_value(value)) for value in values]
    order = {text: code for code, text in enumerate(dict.fromkeys(texts))}  # no NaN equals another
    codes = np.array([order[text] for text in texts])[codes]
    filled = (value for value, text in zip(values, texts, strict=True) if text)
    is_numeric = all(is_number(value) and not isinstance(value, bool | np.bool_) for value in filled)
    return Levels(codes, list(order), np.array([float(text or "nan") for text in order]) if is_numeric else None)
