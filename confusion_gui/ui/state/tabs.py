"""Which tabs there are. A tab exists only while it has something to show."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.figures import FIGURES

TabId = Literal["explanation", "measures", "picture", "rows", "threshold", "classes", "compare", "groups"]


class Tab(NamedTuple):
    title: Message
    applies: Callable[[Analysis], bool] = lambda _: True
    follows_measure: bool = False  # it stays open when another measure is selected
    follows_cell: bool = False


def _has_rows(analysis: Analysis) -> bool:
    source = analysis.document.source
    return source is not None and (source.layout in ("rows", "joined") or bool(source.left_out))


TABS: dict[TabId, Tab] = {
    "explanation": Tab(msg("Explanation")),
    "measures": Tab(msg("All measures")),
    "picture": Tab(msg("Out of 100"), follows_measure=True, follows_cell=True),
    "rows": Tab(msg("Rows"), _has_rows),
    "threshold": Tab(msg("Threshold"), FIGURES["roc"].applies),
    "classes": Tab(msg("Classes"), FIGURES["classes"].applies),
    "compare": Tab(msg("Compare"), lambda analysis: analysis.comparison is not None),
    "groups": Tab(msg("Groups"), FIGURES["groups"].applies, follows_measure=True),
}


def tab_named(name: str | None) -> TabId | None:
    return next((tab_id for tab_id in TABS if tab_id == name), None)
