"""Setting the threshold by hand: a typed value, a slider, and the way back."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from confusion_gui.core.scores import Scores
from confusion_gui.core.typed import parse_number
from confusion_gui.present import numbers
from confusion_gui.present.cutoffs import STOPS_PER_BIN, Cutoffs
from confusion_gui.present.provenance import threshold_text
from confusion_gui.present.translation import tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import Label, button, column, row, set_look, set_tip
from confusion_gui.ui.widgets.fields import Field
from confusion_gui.ui.widgets.model_picker import ModelPicker

_UPWARDS = {Qt.Key.Key_Right: True, Qt.Key.Key_Up: True, Qt.Key.Key_Left: False, Qt.Key.Key_Down: False}


def _scores(state: State) -> Scores:
    scores = state.document.scores
    assert scores is not None
    return scores


def move_threshold(state: State, value: float, step: str) -> None:
    """Successive moves with the same `step` undo together, until it is closed."""
    scores = _scores(state)
    state.edit(state.document.with_threshold(scores, value), (step, state.document.model))


class _Slider(QSlider):
    _cutoffs: Cutoffs
    _threshold: float

    def __init__(self, state: State) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._state = state
        self._scores: Scores | None = None
        self.setObjectName("threshold_slider")
        self.setAccessibleName(tr("Threshold"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(theme.em(6))
        self.actionTriggered.connect(self._slid)
        self.sliderPressed.connect(state.close_step)
        self.sliderReleased.connect(state.close_step)

    def show_threshold(self) -> None:
        """While saved predictions decide, it waits at the starting threshold."""
        document, scores = self._state.document, _scores(self._state)
        self._threshold = (document.threshold or scores.start).value
        if scores is not self._scores:
            self._scores, self._cutoffs = scores, Cutoffs(scores, mirrored=document.mirrors(scores))
            self.setRange(0, len(self._cutoffs.stops) - 1)
            self.setPageStep(1 if self._cutoffs.is_stepped else STOPS_PER_BIN)
        self.setValue(self._cutoffs.position(self._threshold))
        set_look(self, "tone", None if document.threshold else "muted")

    def _slid(self) -> None:
        move_threshold(self._state, self._cutoffs.stops[self.sliderPosition()], "slider")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        upwards = _UPWARDS.get(Qt.Key(event.key()))
        if upwards is None:
            super().keyPressEvent(event)
        else:
            move_threshold(self._state, self._cutoffs.beside(self._threshold, upwards=upwards), "slider")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the tab must not change the result


class ThresholdSetter(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._model = ModelPicker(state, "threshold_model")
        self._field = Field(tr("Threshold"), self._typed, width=6.5)
        self._field.setObjectName("threshold_value")
        self._field.setPlaceholderText(tr("not set"))
        self._field.editingFinished.connect(state.close_step)
        self._slider = _Slider(state)
        self._reset = button(tr("Reset"), self._go_back)
        self._reset.setObjectName("threshold_reset")
        policy = self._reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the slider would change length as a drag begins
        self._reset.setSizePolicy(policy)
        controls = row(self._model, Label(tr("Threshold"), bold=True), self._field, self._slider, self._reset, gap=8)
        self.setLayout(column(controls, self._field.problem, gap=3))

    def refresh(self) -> None:
        document, scores = self._state.document, _scores(self._state)
        scored = [model for model in range(len(document.cases.models)) if document.scores_of(model)]
        self._model.offer_models(scored)
        self._model.setVisible(len(scored) > 1)
        self._field.show_value(numbers.in_full(document.threshold.value) if document.threshold else "")
        self._field.drop_refused()
        self._slider.show_threshold()
        self._slider.setAccessibleDescription(threshold_text(document))
        self._reset.setVisible(document.setting_of(scores) is not None)
        has_labels = document.cases.models[document.model].has_labels
        set_tip(
            self._reset, tr("Back to the saved predictions") if has_labels else tr("Back to the starting threshold")
        )

    def _typed(self, text: str) -> None:
        move_threshold(self._state, float(parse_number(text)), "typed")

    def _go_back(self) -> None:
        if self._reset.hasFocus():
            self._slider.setFocus()
        self._state.edit(self._state.document.with_threshold(_scores(self._state), None))
