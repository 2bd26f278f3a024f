"""Which tabs there are. A tab exists only while it has something to show, and is built when first opened."""

from collections.abc import Callable
from typing import NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.figures import FIGURES


class Tab(NamedTuple):
    title: Message
    view: str  # "module:class" within `views`
    applies: Callable[[Analysis], bool] = lambda _: True
    follows_measure: bool = False  # it stays open when another measure is selected
    follows_cell: bool = False


def _has_rows(analysis: Analysis) -> bool:
    source = analysis.document.source
    return source is not None and (source.layout in ("rows", "joined") or bool(source.left_out))


TABS = {
    "explanation": Tab(msg("Explanation"), "explanation:ExplanationTab"),
    "measures": Tab(msg("All measures"), "measures:MeasuresTab"),
    "picture": Tab(msg("Out of 100"), "picture:PictureTab", follows_measure=True, follows_cell=True),
    "rows": Tab(msg("Rows"), "rows:RowsTab", _has_rows),
    "threshold": Tab(msg("Threshold"), "threshold:ThresholdTab", FIGURES["roc"].applies),
    "classes": Tab(msg("Classes"), "classes:ClassesTab", FIGURES["classes"].applies),
    "compare": Tab(msg("Compare"), "compare:CompareTab", lambda analysis: analysis.comparison is not None),
    "groups": Tab(msg("Groups"), "groups:GroupsTab", FIGURES["groups"].applies, follows_measure=True),
}
