"""For notebooks: from a pandas table to an analysis, and from an analysis to a pandas table."""

from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any

import pandas as pd
import pyarrow as pa
from pyarrow import feather

from confusion_gui.core import Analysis, Options, Refusal
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.keywords import plan_of
from confusion_gui.data.load import load
from confusion_gui.present.translation import show


def analyse_frame(frame: pd.DataFrame, options: Options | None = None, **settings: Any) -> Analysis:
    """The analysis of a table. `settings` are the fields of `ImportPlan`; what they leave out is guessed."""
    if not isinstance(frame, pd.DataFrame):
        raise Refusal(msg("analyse_frame takes a pandas DataFrame. For other columns, call evaluate."))
    table = _with_index(frame).rename(columns=str)
    content = BytesIO()
    columns = [_as_arrow(column) for _, column in table.items()]
    feather.write_feather(pa.Table.from_arrays(columns, list(table.columns)), content, compression="uncompressed")
    plan = plan_of((Input("DataFrame", content.getvalue()),), settings)
    if plan.count is None and _holds_cases(table, plan):
        plan = replace(plan, count="")
    return Analysis(load(plan).with_options(options or Options()))


def _with_index(frame: pd.DataFrame) -> pd.DataFrame:
    """The table with its index as columns, unless that only numbers the rows or is a column already."""
    names = frame.index.names
    if (isinstance(frame.index, pd.RangeIndex) and not names[0]) or all(name and name in frame for name in names):
        return frame
    return frame.reset_index(allow_duplicates=True)


def _as_arrow(column: "pd.Series[Any]") -> Any:
    """A column in a type that Arrow has, or else as it prints: objects, the bands of `pandas.cut`, periods."""
    if isinstance(column.dtype, pd.SparseDtype):
        column = pd.Series(column.to_numpy())
    kind = column.dtype.categories.dtype if isinstance(column.dtype, pd.CategoricalDtype) else column.dtype
    is_plain = kind.kind in "biufMm" or isinstance(kind, pd.StringDtype | pd.ArrowDtype)
    return pa.array(column if is_plain else column.astype("string"))


def _holds_cases(table: pd.DataFrame, plan: ImportPlan) -> bool:
    """Whether the named columns show that a row is a case: a table of counts has each combination just once."""
    if not plan.actual or not (plan.predicted or plan.score):
        return False
    named = [column for role in ("actual", "predicted", "group") for column in plan.columns(role) if column in table]
    return bool(plan.score or (named and table.duplicated(named).any()))


def measures_frame(analysis: Analysis) -> pd.DataFrame:
    """A row for each measure, indexed by its id. An undefined value is missing, beside its reason."""
    return estimates_frame(analysis.scorecard.values())


def estimates_frame(estimates: Iterable[Estimate]) -> pd.DataFrame:
    rows = {
        estimate.measure.id: {
            "value": estimate.value,
            "low": estimate.low,
            "high": estimate.high,
            "method": estimate.interval.method.id if estimate.interval else None,
            "reason": show(estimate.reason or estimate.why_no_interval or "") or None,
        }
        for estimate in estimates
    }
    return pd.DataFrame.from_dict(rows, orient="index").astype(dict.fromkeys(("value", "low", "high"), float))
