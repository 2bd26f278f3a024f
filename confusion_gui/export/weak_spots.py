"""A search for weak spots as keys of the JSON."""

from typing import Any

from confusion_gui.core.weak_spots import WeakSpots
from confusion_gui.present.translation import show
from confusion_gui.present.weak_spots import conclusion, described


def weak_spot_keys(found: WeakSpots) -> dict[str, Any]:
    return {
        "weak_spots": [spot._asdict() for spot in described(found)],
        "weak_spot_search": {
            "measure": found.measure_id,
            "text": conclusion(found),
            "cases": found.cases,
            "errors": found.errors,
            "columns": list(found.columns),
            "tried": found.tried,
            "not_searched": [{"name": column, "reason": show(reason)} for column, reason in found.skipped],
        },
    }
