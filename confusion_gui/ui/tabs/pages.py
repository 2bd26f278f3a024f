"""Makes each tab's page, importing it only then, which keeps it out of the start-up time."""

from confusion_gui.ui.state import State
from confusion_gui.ui.state.tabs import TabId
from confusion_gui.ui.widgets.view import View


def make_page(tab_id: TabId, state: State) -> View:
    match tab_id:
        case "explanation":
            from confusion_gui.ui.tabs.explanation import ExplanationTab

            return ExplanationTab(state)
        case "measures":
            from confusion_gui.ui.tabs.measures import MeasuresTab

            return MeasuresTab(state)
        case "picture":
            from confusion_gui.ui.tabs.picture import PictureTab

            return PictureTab(state)
        case "rows":
            from confusion_gui.ui.tabs.file_rows import RowsTab

            return RowsTab(state)
        case "scores":
            from confusion_gui.ui.tabs.scores import ScoresTab

            return ScoresTab(state)
        case "classes":
            from confusion_gui.ui.tabs.per_class import ClassesTab

            return ClassesTab(state)
        case "compare":
            from confusion_gui.ui.tabs.compare import CompareTab

            return CompareTab(state)
        case "groups":
            from confusion_gui.ui.tabs.per_group import GroupsTab

            return GroupsTab(state)
