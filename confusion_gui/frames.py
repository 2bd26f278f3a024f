"""For notebooks: from a pandas table to an analysis, and from an analysis to a pandas table."""

from typing import Any

import pandas as pd

from confusion_gui.core import Analysis, Options
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.data.load import load
from confusion_gui.present.translation import show


def analyse_frame(frame: pd.DataFrame, options: Options | None = None, **settings: Any) -> Analysis:
    """Read as a file would be. `settings` are the fields of `ImportPlan`, such as `actual="churn"`."""
    table = frame if isinstance(frame.index, pd.RangeIndex) and not frame.index.name else frame.reset_index()
    table = table.rename(columns=str)
    mixed = [name for name, kind in table.dtypes.items() if pd.api.types.is_object_dtype(kind)]
    content = table.astype(dict.fromkeys(mixed, "string")).to_parquet(index=False, compression=None)
    for several in {"predicted", "score"} & settings.keys():
        settings[several] = (settings[several],) if isinstance(settings[several], str) else tuple(settings[several])
    for label in {"positive", "score_for"} & settings.keys():
        settings[label] = str(settings[label])
    document = load(ImportPlan(inputs=(Input("DataFrame", content),), **settings))
    return Analysis(document.with_options(options or Options()))


def measures_frame(analysis: Analysis) -> pd.DataFrame:
    """A row for each measure, indexed by its id. An undefined value is missing, beside its reason."""
    rows = {
        measure_id: {
            "value": estimate.value,
            "low": estimate.low,
            "high": estimate.high,
            "method": estimate.interval.method.id if estimate.interval else None,
            "reason": show(estimate.reason) if estimate.reason else None,
        }
        for measure_id, estimate in analysis.scorecard.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index")
