"""In place of the result: a file's first rows, and a control for each choice about how to read it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QWidget

from confusion_gui.core.plan import Choices, ImportPlan, Setting
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.present.file_rows import MOST_PREVIEWED
from confusion_gui.present.provenance import rows_text
from confusion_gui.present.translation import show, tr
from confusion_gui.ui import choosing, theme
from confusion_gui.ui.panels.preview import PreviewView
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import button
from confusion_gui.ui.widgets.labels import ElidedLabel, Label
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import literal, set_look
from confusion_gui.ui.widgets.plan_controls import SWITCHES, TITLES, plan_control
from confusion_gui.ui.widgets.view import View

_PER_LINE = 4


def _applicable(choices: Choices, needed: tuple[Setting, ...]) -> list[Setting]:
    """The settings to offer. Roles are chosen over their columns, unless in a question or a very wide file."""
    guessed, has_table = choices.guessed, bool(choices.previews)
    has_cases, is_joined = has_table and guessed.rows_are is None, len(guessed.inputs) > 1
    is_wide = any(len(preview.columns) > MOST_PREVIEWED for preview in choices.previews)
    applies: dict[Setting, object] = {
        **dict.fromkeys(ROLES, is_wide),
        **dict.fromkeys(("actual", "predicted", "score"), has_cases and (is_wide or needed)),
        "rows_are": guessed.rows_are,
        "sheet": choices.sheets,
        "encoding": guessed.encoding,
        "where": has_cases,
        "bands": guessed.group,
        "by_row_order": is_joined,
        "keep_spellings": has_table,
    }
    return [setting for setting in TITLES if applies.get(setting) or setting in needed]


class _PlanForm(QWidget):
    """A control for each setting that applies. Those that would settle a refusal are in bold."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._controls = {setting: plan_control(state.opener, setting, "import") for setting in TITLES}
        self._titles = {
            setting: ElidedLabel("" if setting in SWITCHES else show(TITLES[setting])) for setting in TITLES
        }
        self._boxes = {setting: QWidget(self) for setting in TITLES}
        for setting, box in self._boxes.items():
            box.setLayout(column(self._titles[setting], self._controls[setting], None, gap=1))
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(16)
        for place in range(_PER_LINE):
            self._grid.setColumnStretch(place, 1)

    def follow(self, asked: ImportPlan, choices: Choices, shown: list[Setting], needed: tuple[Setting, ...]) -> None:
        for setting, box in self._boxes.items():
            self._grid.removeWidget(box)
            box.setVisible(setting in shown)
        for place, setting in enumerate(shown):
            self._grid.addWidget(self._boxes[setting], *divmod(place, _PER_LINE))
            self._titles[setting].setFont(theme.font(bold=setting in needed))
            set_look(self._titles[setting], "tone", "accent" if setting in needed else "muted")
            self._controls[setting].follow(asked, choices, is_needed=setting in needed)
        if first := next((setting for setting in needed if setting in shown), None):
            self._controls[first].setFocus()


class ImportPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self.setObjectName("import_panel")
        self._shown: object = None
        self._title = ElidedLabel(size=1.12, bold=True)
        self._cancel = button(tr("Cancel"), state.opener.cancel, kind=None)
        self._done = button(tr("Done"), state.opener.cancel, kind="primary")
        self._message = Label(wrap=True)
        self._add_predictions = button(tr("Add the predictions…"), lambda: choosing.add_predictions(self, state))
        self._add_truth = button(tr("Add the truth…"), lambda: choosing.add_truth(self, state))
        self._join = button("", state.opener.join_partners, kind="compact")
        self._exchange = button(tr("Exchange the files"), lambda: state.opener.take_as_truth(1))
        self._files = Label(tone="muted", wrap=True)
        self._question = QFrame()
        self._question.setProperty("kind", "warning")
        files = row(self._files, self._join, self._add_predictions, self._add_truth, self._exchange)
        files.setStretch(0, 1)
        self._question.setLayout(column(self._message, files, gap=2, margins=(12, 7)))
        self._settings = _PlanForm(state)
        self._previews: list[PreviewView] = []
        self._side_by_side = row(gap=20)

        self._cancel.setObjectName("import_cancel")
        self._done.setObjectName("import_done")
        self._message.setObjectName("question")
        self._add_predictions.setObjectName("import_add_predictions")
        self._add_truth.setObjectName("import_add_truth")
        self._join.setObjectName("import_join")
        self._exchange.setObjectName("import_exchange")
        self._rows = Label(tone="muted")
        heading = row(self._title, self._rows, 6, self._cancel, self._done)
        heading.setStretch(0, 1)
        layout = column(heading, self._question, self._settings, self._side_by_side, gap=10, margins=(14, 10))
        layout.setStretch(3, 1)
        layout.addStretch(0)
        self.setLayout(layout)

    def refresh(self) -> None:
        opener, source = self.state.opener, self.state.document.source
        refusal = opener.question.refusal if opener.question else None
        plan, choices = opener.plan, refusal.choices if refusal else source.choices if source else None
        for part in (self._question, self._settings):
            part.setEnabled(not opener.is_opening_another)
        if opener.loading and self._title.text():  # the controls keep what the user has just chosen
            self._shown = None
        elif plan and choices and (refusal, choices) != self._shown:
            self._shown = (refusal, choices)
            self._title.setText(tr("How to read “{name}”", name=tuple(each.name for each in plan.inputs)))
            self._rows.say(rows_text(source) if source and not refusal else "")
            self._ask(refusal, plan)
            needed = refusal.settings if refusal else ()
            self._settings.follow(plan, choices, _applicable(choices, needed), needed)
            self._preview(choices)
            if not refusal and not self.isAncestorOf(QApplication.focusWidget() or self.window()):
                self._done.setFocus()

    def _ask(self, refusal: Refusal | None, plan: ImportPlan) -> None:
        self._question.setVisible(refusal is not None)
        self._cancel.setVisible(refusal is not None)
        self._done.setVisible(refusal is None)
        if refusal is None:
            return
        self._message.setText(show(refusal.message))
        may_lack_a_file = len(plan.inputs) == 1 and bool({"actual", "predicted"} & set(refusal.settings))
        self._add_predictions.setVisible(may_lack_a_file)
        self._add_truth.setVisible(may_lack_a_file)
        partners = self.state.opener.partners if may_lack_a_file else ()
        self._join.setVisible(bool(partners))
        if partners:
            name = self.fontMetrics().elidedText(show(partners[0].name), Qt.TextElideMode.ElideMiddle, theme.em(14))
            self._join.setAccessibleName(tr("Match it with “{name}”", name=name))
            self._join.setText(literal(self._join.accessibleName()))
        self._exchange.setVisible(len(plan.inputs) == 2)
        if len(plan.inputs) > 1:
            self._files.say(tr("“{name}” is taken as the truth.", name=plan.inputs[0].name))
        else:
            self._files.say(tr("Is the other half in another file?") if may_lack_a_file else "")

    def _preview(self, choices: Choices) -> None:
        for index in range(len(self._previews), len(choices.previews)):
            self._previews.append(PreviewView(self.state.opener, index))
            self._side_by_side.addWidget(self._previews[-1], 1)
        for index, preview in enumerate(self._previews):
            preview.setVisible(index < len(choices.previews))
            if index < len(choices.previews):
                preview.follow(choices)
