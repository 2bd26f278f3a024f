"""Opens each tool. They are imported on first use, to keep start-up short."""

from PySide6.QtWidgets import QWidget

from confusion_gui.ui.state import State


def published_rates(parent: QWidget, state: State) -> None:
    from confusion_gui.ui.tools.published import PublishedRates

    PublishedRates(parent, state)


def sample_size(parent: QWidget, state: State) -> None:
    from confusion_gui.ui.tools.sample_size import SampleSizes

    SampleSizes(parent, state)


def class_order(parent: QWidget, state: State) -> None:
    from confusion_gui.ui.tools.class_order import ClassOrder

    ClassOrder(parent, state)


def can_order(state: State) -> bool:
    is_in_front = not (state.opener.question or state.is_practising)
    return is_in_front and state.document.source is not None and not state.document.cases.is_binary
