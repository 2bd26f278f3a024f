"""Calibration, net benefit and the cut-offs as unrounded data, for the record and for Python."""

from typing import Any

from confusion_gui.core.calibration import Calibration
from confusion_gui.core.document import Document
from confusion_gui.core.net_benefit import decision_curve
from confusion_gui.core.probabilities import Probabilities
from confusion_gui.present.cutoff_table import MEASURED, Cutoff, cutoffs
from confusion_gui.present.translation import show


def _number(amount: Any) -> float:
    return int(amount) if amount == int(amount) else float(amount)


def calibration_test(calibration: Calibration) -> dict[str, Any]:
    sums = calibration.probabilities.sums
    return {
        "p": calibration.p,
        "miscalibrated": None if calibration.p is None else calibration.is_miscalibrated,
        "text": show(calibration.sentence),
        "left_out_of_fit": _number(sums.sure),
        "sure_mistakes": _number(sums.sure_mistakes),
    }


def calibration_curve(probabilities: Probabilities) -> list[dict[str, float]]:
    return [
        {"lowest": step.lowest, "highest": step.highest, "cases": _number(step.cases), "observed": step.observed}
        for step in probabilities.curve
    ]


def net_benefit_rows(probabilities: Probabilities) -> list[dict[str, float]]:
    return [each._asdict() for each in decision_curve(probabilities)]


def cutoff_rows(document: Document) -> list[dict[str, float | None]]:
    def row(cutoff: Cutoff) -> dict[str, float | None]:
        values = {each: None if (exact := cutoff(each).exact) is None else float(exact) for each in MEASURED}
        cells = {cell: _number(amount) for cell, amount in cutoff.cells.as_dict().items()}
        return {"threshold": cutoff.threshold, **cells, **values}

    return list(map(row, cutoffs(document)))
