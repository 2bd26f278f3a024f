"""For notebooks: from a pandas table to an analysis, and from an analysis to a pandas table."""

from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any

import pandas as pd

from confusion_gui.core import Analysis, Options
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.keywords import plan_of
from confusion_gui.data.load import load
from confusion_gui.present.translation import show


def analyse_frame(frame: pd.DataFrame, options: Options | None = None, **settings: Any) -> Analysis:
    """The analysis of a table. `settings` are the fields of `ImportPlan`; what they leave out is guessed."""
    table = frame if isinstance(frame.index, pd.RangeIndex) and not frame.index.name else frame.reset_index()
    table = table.rename(columns=str).reset_index(drop=True)
    mixed = [name for name, kind in table.dtypes.items() if pd.api.types.is_object_dtype(kind)]
    content = BytesIO()
    table.astype(dict.fromkeys(mixed, "string")).to_feather(content, compression="uncompressed")
    plan = plan_of((Input("DataFrame", content.getvalue()),), settings)
    if plan.count is None and _holds_cases(table, plan):
        plan = replace(plan, count="")
    return Analysis(load(plan).with_options(options or Options()))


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
