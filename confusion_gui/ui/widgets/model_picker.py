"""The choice of which model is on show."""

from collections.abc import Iterable

from confusion_gui.core.analysis import Analysis
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.background import ViewJob
from confusion_gui.ui.widgets.basic import Picker


class ModelPicker(Picker):
    def __init__(self, state: State, object_name: str) -> None:
        super().__init__(tr("Model on show"), self.choose, characters=11)
        self._state = state
        self._job = ViewJob(state, self)
        self.setObjectName(object_name)
        self.setPlaceholderText(tr("Working…"))

    def offer_models(self, models: Iterable[int]) -> None:
        document = self._state.document
        self.offer(((model, show(document.cases.models[model].name)) for model in models), document.model)

    def choose(self, model: int) -> None:
        """The cards need the model's scores sorted, which is done first and in the background."""
        state, document = self._state, self._state.document

        def switch(_: object) -> None:
            if state.document.cases.models is document.cases.models:
                state.edit(state.document.with_model(model))

        self.setCurrentIndex(-1)  # its name must not stand over the other model's numbers
        self._job.run(lambda: Analysis(document.with_model(model)).verdict, switch, state.fail)
