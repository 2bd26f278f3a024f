"""The four headline measures. Pressing one selects it."""

from functools import partial

from PySide6.QtCore import Qt

from confusion_gui.core.measures import HEADLINE
from confusion_gui.ui.panels.card import Card
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.layouts import row
from confusion_gui.ui.widgets.view import View


class Cards(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._cards = [Card() for _ in HEADLINE]
        for card in self._cards:
            card.clicked.connect(partial(self._select, card))
        self.setLayout(row(*self._cards, gap=8))
        self.refresh()

    def _select(self, card: Card, *_: object) -> None:
        if self.state.has_data:  # so that Copy takes it; typed counts keep the focus
            card.setFocus(Qt.FocusReason.MouseFocusReason)
        self.state.select_measure(card.measure_id)

    def refresh(self) -> None:
        state = self.state
        for measure_id, card in zip(state.analysis.scorecard.headline, self._cards, strict=True):
            is_selected = state.focus.measure == measure_id and state.focus.cell is None
            card.show_measure(
                state.analysis.scorecard.measures[measure_id],
                is_low=state.has_data or state.is_spare,
                is_selected=is_selected,
            )
            estimate = state.analysis[measure_id] if state.is_current else None
            card.show_estimate(estimate, has_interval=state.shows("intervals"))
            card.setVisible(state.shows("cards"))
