"""Which tabs there are. A tab exists only while it has something to show."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import Message, msg
from confusion_gui.present.figures import FIGURES

TabId = Literal["explanation", "measures", "picture", "rows", "scores", "classes", "compare", "groups"]


class Tab(NamedTuple):
    title: Message
    applies: Callable[[Analysis], bool] = lambda _: True
    scrolls: bool = False  # the others fill the room that there is, and their tables scroll


def _has_rows(analysis: Analysis) -> bool:
    source = analysis.document.source
    return source is not None and (source.layout in ("rows", "joined") or bool(source.left_out))


def _has_groups_or_features(analysis: Analysis) -> bool:
    source = analysis.document.source
    return FIGURES["groups"].applies(analysis) or bool(source and source.features)


TABS: dict[TabId, Tab] = {
    "explanation": Tab(msg("Explanation"), scrolls=True),
    "measures": Tab(msg("All measures"), scrolls=True),
    "picture": Tab(msg("Out of 100"), lambda analysis: analysis.document.scope != "all_classes"),
    "scores": Tab(msg("Scores"), FIGURES["roc"].applies),
    "rows": Tab(msg("Rows"), _has_rows),
    "classes": Tab(msg("Classes"), FIGURES["classes"].applies),
    "compare": Tab(msg("Compare"), lambda analysis: analysis.comparison is not None),
    "groups": Tab(msg("Groups"), _has_groups_or_features),
}
_MOST_TELLING: tuple[TabId, ...] = ("compare", "scores", "classes", "explanation")


def most_telling_tab(analysis: Analysis) -> TabId:
    return next(tab_id for tab_id in _MOST_TELLING if TABS[tab_id].applies(analysis))


def tab_named(name: str | None) -> TabId | None:
    return next((tab_id for tab_id in TABS if tab_id == name), None)
