"""The Groups tab: the selected measure in each group as a chart, the usual measures as a table, and the weak spots."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import groups
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.tabs.grouping import Grouping
from confusion_gui.ui.tabs.weak_spots import WeakSpotsView, search
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import set_tip
from confusion_gui.ui.widgets.score_table import Listing, ScoreTable, count_column, mean_and_spread, measure_columns
from confusion_gui.ui.widgets.switcher import Switcher
from confusion_gui.ui.widgets.view import View

if TYPE_CHECKING:
    from matplotlib.backend_bases import MouseEvent

_SHORT_NAME = 16  # characters
# In ems.
_CHART_FRAME, _CHART_ROW = 5.5, 1.7
_TABLE_ROW, _AROUND = 1.85, 14


def _listing(analysis: Analysis, selected: str) -> Listing:
    cards = groups.in_order(analysis.groups, selected)
    has_long_names = any(len(show(card.name)) > _SHORT_NAME for card in cards)  # which the other measures give way to
    needed, optional = measure_columns(cards, selected, () if has_long_names else analysis.scorecard.headline)
    columns = [count_column(tr("Cases"), lambda place: cards[place].total), *needed, *optional]
    return Listing(tr("Group"), cards, columns, len(optional), mean_and_spread(cards, columns))


class _ByGroup(PreparedView):
    """The groups' chart over their table where there is room, and otherwise one at a time."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._chart = ChartView(state, "groups", height=7)
        self._chart.pressed.connect(self._pressed)
        self._note = Label(tone="muted", size=0.92, wrap=True)
        self._table = ScoreTable(tr("By group"))
        self._table.picked.connect(self._show_rows)
        for widget in (self._chart, self._table.viewport()):
            widget.setCursor(Qt.CursorShape.PointingHandCursor)
        set_tip(self._chart, tr("Click one to see just its rows."))
        self._note.setObjectName("groups_note")
        self._table.setObjectName("groups_table")
        layout = column(self._chart, self._table, self._note)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.body.setLayout(layout)
        self.setLayout(column(self.working, self.body))

    def subject(self) -> object:
        return self.state.analysis, self.state.focus.measure

    def prepare(self, analysis: Analysis) -> None:
        measure_id = self.state.focus.measure
        if analysis.groups:
            _ = _listing(analysis, measure_id)
        for card in (analysis.scorecard, *analysis.groups):
            if measure_id in card:
                _ = card[measure_id].interval

    def show_body(self) -> None:
        if self.state.analysis.groups:
            self._table.show_listing(_listing(self.state.analysis, self.state.focus.measure))
            self._say()

    def _say(self) -> None:
        cards, measure_id = self.state.analysis.groups, self.state.focus.measure
        spread = groups.spread_note(cards, measure_id) if self._table.isHidden() else ""  # or the table has it
        self._note.say("\n".join(filter(None, (spread, groups.undefined_note(cards, measure_id)))))

    def arrange(self, parts: Collection[str]) -> None:
        count, was_hidden = len(self.state.document.cases.groups), self._table.isHidden()
        tallest = max(theme.em(_CHART_FRAME + (_CHART_ROW + 0.5) * count), theme.em(7))
        self._chart.setMaximumHeight(tallest if "table" in parts else self.maximumHeight())
        self._chart.setVisible("chart" in parts)
        self._table.setVisible("table" in parts)
        if self._table.isHidden() != was_hidden and not self.body.isHidden():
            self._say()

    def _pressed(self, event: "MouseEvent") -> None:
        _, row = event.canvas.figure.axes[0].transData.inverted().transform((event.x, event.y))
        self._show_rows(round(row))

    def _show_rows(self, place: int) -> None:
        state = self.state
        cards, source = groups.in_order(state.analysis.groups, state.focus.measure), state.document.source
        if source and 0 <= place < len(cards) and cards[place].total:  # an empty group's rows are another run's
            state.show_only(cards[place].name, source.group_filters.get(cards[place].name, ()))

    def copy_shown(self) -> bool:
        if self.body.isVisible():
            note = groups.undefined_note(self.state.analysis.groups, self.state.focus.measure)
            copy_tables(self.state, [self._table.table], note.splitlines())
        return True


class GroupsTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._measure = Picker(tr("Measure"), state.select_measure, characters=14)
        self._measure.setObjectName("groups_measure")
        titles = {"both": tr("By group"), "chart": tr("Chart"), "table": tr("Table"), "spots": tr("Weak spots")}
        self._switcher = Switcher(titles, self._switch)
        self._grouping, self._by_group, self._spots = Grouping(state), _ByGroup(state), WeakSpotsView(state)
        self._by_group.hide()
        self._spots.hide()
        heading = row(Label(tr("Measure"), tone="muted"), self._measure, None, self._switcher)
        layout = column(heading, self._grouping, self._by_group, self._spots, gap=6, margins=(14, 8))
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        document, card = self.state.document, self.state.analysis.scorecard
        self._measure.offer(((each, show(card.measures[each].name)) for each in card), self.state.focus.measure)
        if document.source and document.cases.groups:
            self._grouping.follow(document.source)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _views(self) -> list[str]:
        document = self.state.document
        count, can_search = len(document.cases.groups), bool(document.source and document.source.features)
        is_roomy = theme.em(_CHART_FRAME + (_CHART_ROW + _TABLE_ROW) * count + _AROUND) <= self.height()
        return [*(() if not count else ("both",) if is_roomy else ("chart", "table")), *["spots"] * can_search]

    def _arrange(self) -> None:
        views, chosen = self._views() or ["spots"], self.state.views.get("groups")
        current = chosen if chosen and chosen in views else views[0]
        self._switcher.setVisible(len(views) > 1)
        self._switcher.show_current(current, among=views)
        self._by_group.arrange(("chart", "table") if current == "both" else (current,))
        self._grouping.setVisible(current != "spots" and self.state.document.source is not None)
        self._by_group.setVisible(current != "spots")
        self._spots.setVisible(current == "spots")

    def _switch(self, view: str) -> None:
        self.state.switch("groups", view)
        if view == "spots":
            search(self.state)

    def copy_shown(self) -> bool:
        return (self._spots if self._spots.isVisible() else self._by_group).copy_shown()
