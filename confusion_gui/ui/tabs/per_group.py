"""The Groups tab: the selected measure in each group as a chart, and the usual measures as a table."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from confusion_gui.core.analysis import Analysis
from confusion_gui.present import groups
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.sharing.copying import copy_tables
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import Label, Picker, column, row
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.score_table import Listing, ScoreTable, count_column, mean_and_spread, measure_columns
from confusion_gui.ui.widgets.switcher import Switcher

# In ems.
_CHART_FRAME, _CHART_ROW = 5.5, 1.7
_TABLE_ROW, _AROUND = 1.85, 12


def _listing(analysis: Analysis, selected: str) -> Listing:
    cards = groups.in_order(analysis.groups, selected)
    needed, optional = measure_columns(cards, selected, analysis.scorecard.headline)
    columns = [count_column(tr("Cases"), lambda place: cards[place].total), *needed, *optional]
    return Listing(tr("Group"), cards, columns, len(optional), mean_and_spread(cards, columns))


class GroupsTab(PreparedView):
    """With room it shows the chart over the table; without, one at a time."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._measure = Picker(tr("Measure"), state.select_measure, characters=20)
        self._switcher = Switcher({"chart": tr("Chart"), "table": tr("Table")}, partial(state.switch, "groups"))
        self._chart = ChartView(state, "groups", height=7)
        self._note = Label(tone="muted", size=0.92, wrap=True)
        self._table = ScoreTable(tr("By group"))
        for name, widget in {"measure": self._measure, "note": self._note, "table": self._table}.items():
            widget.setObjectName(f"groups_{name}")
        layout = column(self._chart, self._table, self._note)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.body.setLayout(layout)
        heading = row(Label(tr("Measure"), tone="muted"), self._measure, None, self._switcher)
        layout = column(heading, self.working, self.body, gap=6, margins=(14, 8))
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def subject(self) -> object:
        return self.state.analysis, self.state.focus.measure

    def prepare(self, analysis: Analysis) -> None:
        measure_id = self.state.focus.measure
        _ = _listing(analysis, measure_id)
        for card in (analysis.scorecard, *analysis.groups):
            if measure_id in card:
                _ = card[measure_id].interval

    def refresh(self) -> None:
        card = self.state.analysis.scorecard
        self._measure.offer(((each, show(card.measures[each].name)) for each in card), self.state.focus.measure)
        super().refresh()

    def show_body(self) -> None:
        analysis, measure_id = self.state.analysis, self.state.focus.measure
        self._note.say(groups.undefined_note(analysis.groups, measure_id))
        self._table.show_listing(_listing(analysis, measure_id))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count, current = len(self.state.document.cases.groups), self.state.views.get("groups", "chart")
        chart = theme.em(_CHART_FRAME + _CHART_ROW * count)
        is_roomy = chart + theme.em(_TABLE_ROW * count + _AROUND) <= self.height()
        self._switcher.setVisible(not is_roomy)
        self._switcher.show_current(current)
        self._chart.setMaximumHeight(max(chart + theme.em(0.5 * count), theme.em(7)) if is_roomy else self.height())
        self._chart.setVisible(is_roomy or current == "chart")
        self._table.setVisible(is_roomy or current == "table")

    def copy_shown(self) -> bool:
        if self.body.isVisible():
            copy_tables(self.state, [self._table.table], self._note.text().splitlines())
        return True
