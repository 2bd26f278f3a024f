"""The Out of 100 tab: the cases as marks, with the selected measure or cell outlined."""

from confusion_gui.present.picture import picture_reading
from confusion_gui.present.translation import tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.chart_view import ChartView
from confusion_gui.ui.widgets.labels import Label
from confusion_gui.ui.widgets.layouts import column
from confusion_gui.ui.widgets.view import View


class PictureTab(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        picture = ChartView(state, "out-of-100", height=10)
        self._reading = Label(bold=True, wrap=True)
        self._reading.setObjectName("picture_reading")
        hint = Label(
            tr("Select a card above, or a cell of the heatmap, to outline its cases."), tone="muted", wrap=True
        )
        layout = column(self._reading, hint, 6, picture, gap=1, margins=(16, 8))
        layout.setStretchFactor(picture, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._reading.setText(picture_reading(self.state.analysis, self.state.focus))
