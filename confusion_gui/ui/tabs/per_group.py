"""The Groups tab: the selected measure in each group, as a chart and a table."""

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.measures import MEASURES
from confusion_gui.present import groups
from confusion_gui.present.tables import scorecards_table
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import PreparedView
from confusion_gui.ui.widgets.basic import Label, Picker, column, row
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.table import TableView


class GroupsTab(PreparedView):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._measure = Picker(tr("Measure"), state.select_measure, characters=20)
        self._chart = ChartView(state, "groups")
        self._note = Label(tone="muted", wrap=True)
        self._table = TableView(tr("By group"), most_rows=10)
        self._measure.setObjectName("groups_measure")
        self._note.setObjectName("groups_note")
        self._table.setObjectName("groups_table")
        self.body.setLayout(column(self._chart, self._note, self._table))
        heading = row(Label(tr("Measure"), tone="muted"), self._measure, None)
        self.setLayout(column(heading, self.working, self.body, None, gap=4, margins=(14, 6)))

    def is_quick(self) -> bool:
        return super().is_quick() and len(self.state.document.cases.groups) <= groups.MOST_NAMED

    def subject(self) -> object:
        return self.state.analysis, self.state.focus.measure

    def prepare(self, analysis: Analysis) -> None:
        measure_id = self.state.focus.measure
        for card in (analysis.scorecard, *analysis.groups):
            if measure_id in card:
                _ = card[measure_id].interval

    def refresh(self) -> None:
        measures = ((each, show(MEASURES[each].name)) for each in self.state.analysis.scorecard)
        self._measure.offer(measures, self.state.focus.measure)
        super().refresh()

    def show_body(self) -> None:
        analysis, measure_id = self.state.analysis, self.state.focus.measure
        cards = groups.in_order(analysis.groups, measure_id)
        self._chart.setFixedHeight(theme.em(5 + 1.45 * len(cards) if len(cards) <= groups.MOST_NAMED else 17))
        self._note.say(groups.undefined_note(cards, measure_id))
        self._table.show_table(scorecards_table(tr("Group"), cards, measure_id, analysis.document.options.level))
