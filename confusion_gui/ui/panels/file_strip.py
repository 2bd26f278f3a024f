"""The strip over a file's result: what was read, and each assumption beside the control that changes it."""

from PySide6.QtWidgets import QSizePolicy

from confusion_gui.core.document import Document
from confusion_gui.core.plan import Setting
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import Source
from confusion_gui.present import provenance
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.basic import ElidedLabel, Label, Picker, button, column, row
from confusion_gui.ui.widgets.flow import Flow, Phrase
from confusion_gui.ui.widgets.model_picker import ModelPicker
from confusion_gui.ui.widgets.plan_controls import SWITCHES, TITLES, plan_control
from confusion_gui.ui.widgets.view import View

# The others are columns, which the first line names whoever chose them.
_SHOWN_ONCE_CHOSEN: tuple[Setting, ...] = ("sheet", "encoding", "score_for", "keep_spellings")
_OWN_PHRASES = ("positive", "group")
_LONGEST_NAME = 20  # ems


def _assumed(source: Source, setting: Setting | None) -> str:
    return " ".join(show(each.text) for each in source.assumptions if each.setting == setting)


def _can_group(source: Source) -> bool:
    guessed = source.choices.guessed
    taken = {name for role in ROLES if role != "group" for name in guessed.columns(role)}
    return bool(taken) and any(name not in taken for preview in source.choices.previews for name in preview.columns)


class FileStrip(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self.setObjectName("file_strip")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._shown: object = None
        self._source: Source | None = None
        self._name, self._columns, self._rows = ElidedLabel(bold=True), ElidedLabel(tone="muted"), Label()
        self._name.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._change = button(tr("Change columns…"), lambda: state.opener.preview(True))
        self._list = button(tr("List those left out"), lambda: state.look("rows", cell=None, left_out=True))
        self._positive = Picker(tr("Positive class"), state.set_positive, characters=7)
        self._model = ModelPicker(state, "strip_model")
        self._group = plan_control(state.opener, "group", "strip")
        self._controls = {
            setting: plan_control(state.opener, setting, "strip") for setting in TITLES if setting not in _OWN_PHRASES
        }
        self._exchange = button(tr("Exchange the files"), state.opener.exchange_files)

        self._positive_phrase = Phrase(before=(Label(tr("Positive class")), self._positive))
        self._model_phrase = Phrase(before=(Label(tr("Model")), self._model))
        self._group_phrase = Phrase(before=(Label(tr("Group by")), self._group))
        self._truth = Phrase(after=(self._exchange,))
        self._assumptions = {setting: Phrase(after=(control,)) for setting, control in self._controls.items()}
        self._remarks, self._threshold = Phrase(), Phrase(spare=4)
        self._threshold.label.setProperty("tone", None)
        first = [self._positive_phrase, self._model_phrase, self._group_phrase, self._threshold, self._truth]
        self._flow = Flow([*first, *self._assumptions.values(), self._remarks], tallest=8.2)

        self._rows.setObjectName("rows_read")
        self._change.setObjectName("change_columns")
        self._list.setObjectName("list_left_out")
        self._positive.setObjectName("strip_positive")
        self._threshold.label.setObjectName("strip_threshold")
        self._exchange.setObjectName("strip_exchange")
        self._heading = row(self._name, 6, self._columns, self._change, 6, self._rows, self._list)
        self._heading.setStretchFactor(self._columns, 1)
        self.setLayout(column(self._heading, self._flow, gap=1, margins=(14, 4)))

    def refresh(self) -> None:
        document, opener = self.state.document, self.state.opener
        source = document.source
        if source is None:
            return
        self.setEnabled(not opener.is_opening_another)
        self._change.setVisible(not opener.is_previewing)
        self._model.offer_models(range(len(document.cases.models)))
        rule = self._rule(document)
        self._threshold.say(rule)
        shown = (source, document.cases.labels, document.positive, document.model, bool(rule), opener.loading is None)
        if shown != self._shown:
            self._shown = shown
            # While a file is read again, its controls keep what the user has just chosen.
            if opener.loading is None or source is not self._source:
                self._source = source
                self._show_source(source)
            self._show_choices(document)
            self._flow.arrange()
        elif rule and self._threshold.natural_width() > self._threshold.width():
            self._flow.arrange()

    def _rule(self, document: Document) -> str:
        if document.scores is None:
            return ""
        return provenance.threshold_text(document) or tr("The saved predictions count until you set a threshold.")

    def _show_choices(self, document: Document) -> None:
        cases = document.cases
        self._positive.offer(enumerate(map(show, cases.labels)), document.positive)
        self._model_phrase.setVisible(len(cases.models) > 1)

    def _show_source(self, source: Source) -> None:
        name = provenance.file_names(source)
        self._name.setText(name)
        self._name.setFixedWidth(min(self._name.fontMetrics().horizontalAdvance(name) + 2, theme.em(_LONGEST_NAME)))
        self._columns.setText(" · ".join(f"{role}: {names}" for role, names in provenance.columns_used(source)))
        self._rows.setText(provenance.rows_text(source))
        self._list.setVisible(bool(source.left_out))
        self._positive_phrase.label.setText(_assumed(source, "positive"))
        self._group_phrase.setVisible(_can_group(source))
        self._group.follow(source.plan, source.choices)
        truth, *others = source.plan.inputs
        self._truth.say(tr("“{name}” is taken as the truth.", name=truth.name) if others else "")
        self._exchange.setVisible(len(others) == 1)
        for setting, control in self._controls.items():
            text = _assumed(source, setting)
            is_chosen = setting in _SHOWN_ONCE_CHOSEN and bool(getattr(source.plan, setting))
            self._assumptions[setting].label.setText(text or ("" if setting in SWITCHES else show(TITLES[setting])))
            self._assumptions[setting].setVisible(bool(text) or is_chosen)
            if text or is_chosen:
                control.follow(source.plan, source.choices)
        partly = "; ".join(map(provenance.left_out_text, source.partly_used))
        self._remarks.say(" ".join(filter(None, (_assumed(source, None), partly and f"{tr('Partly used')}: {partly}"))))
