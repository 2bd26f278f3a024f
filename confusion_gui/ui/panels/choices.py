"""The lines of the form beside a file: one for each choice that was made, or that there is to make."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from confusion_gui.core.plan import Setting
from confusion_gui.core.roles import ROLES
from confusion_gui.core.source import Source
from confusion_gui.core.tally import NO_ANSWER_RULES
from confusion_gui.present.provenance import SCORE_KINDS
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state import State
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.form import FormLine, form_grid
from confusion_gui.ui.widgets.plan_controls import SWITCHES, TITLES, PlanControl, plan_control, wide_picker

_OF_MODELS = ("predicted", "score")  # with several models, the choice of model stands for these
_ALL_ROWS, _BY_SPLIT, _FILTER = object(), object(), object()


def reason_for(source: Source, setting: Setting | None, score: str | None = None) -> str:
    """Why a setting has its value: what was assumed, or the reason for the guess and what else it could have been."""
    stated = [each.text for each in source.assumptions if each.setting == setting]
    texts = list(map(show, [text for text in stated if score and dict(text.arguments).get("score") == score] or stated))
    guess = source.choices.guesses.get(setting or "")
    if guess and guess.value and not texts and setting != "positive":
        texts.append(tr("Chosen because {reason}.", reason=guess.reason))
    if guess and guess.runners_up and texts:
        texts.append(tr("It could also be: {others}.", others=guess.runners_up[:5]))
    return " ".join(texts)


def _spare_columns(source: Source) -> bool:
    used = {name for role in ROLES for name in source.choices.guessed.columns(role)}
    return bool(used) and any(name not in used for preview in source.choices.previews for name in preview.columns)


class ChoiceLines(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._wants_filter = state, False
        self._grid, self._lines = form_grid(), dict[str, FormLine]()
        self._split_column: str | None = None  # the last that there was, for the way back from all rows
        self._pickers: dict[str, Picker] = {}
        self._controls: dict[Setting, PlanControl] = {}
        self._add_picker("keep_order", tr("Truth file"), state.opener.take_as_truth)
        self._add_controls("sheet", "rows_are", "actual", *_OF_MODELS)
        self._add_picker("positive", tr("Positive class"), state.set_positive)
        self._add_picker("model", tr("Model"), state.set_model)
        self._add_picker("score_for", show(TITLES["score_for"]), self._set_score_class)
        self._add_picker("score_kind", show(TITLES["score_kind"]), self._set_score_kind)
        self._add_picker(
            "no_answer", tr("No answer"), lambda rule: state.revise(lambda each: each.with_no_answer(rule))
        )
        self._add_picker("split", tr("Rows"), self._set_rows)
        self._add_controls("where", *(setting for setting in TITLES if setting not in {*self._lines, "where", "bands"}))
        self._lines["group"].title.setText(tr("Group by"))
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._grid)

    def _add_picker(self, key: str, title: str, picked: Callable[..., object]) -> None:
        self._pickers[key] = wide_picker(title, picked, f"form_{key}")
        self._lines[key] = FormLine(self._grid, key, title, self._pickers[key])

    def _add_controls(self, *settings: Setting) -> None:
        for setting in settings:
            control = self._controls[setting] = plan_control(self._state.opener, setting, "form")
            title = "" if setting in SWITCHES else show(TITLES[setting])
            self._lines[setting] = FormLine(self._grid, setting, title, control)

    def refresh(self) -> None:
        source, scores = self._state.document.source, self._state.document.scores
        shown = self._offer_setup()
        if source:
            shown |= self._offer_rows(source) | {each for each in self._controls if self._applies(each, source)}
            for setting in shown & set(self._controls):
                self._controls[setting].follow(source.plan, source.choices)
        for key, line in self._lines.items():
            line.show(key in shown, reason_for(source, key, scores.name if scores else None) if source else "")

    def _applies(self, setting: Setting, source: Source) -> bool:
        guessed = source.choices.guessed
        if setting in _OF_MODELS and len(self._state.document.cases.models) > 1:
            return False
        if (setting == "group" and _spare_columns(source)) or (setting == "where" and self._wants_filter):
            return True
        if setting == "id" and len(guessed.inputs) == 1 and not guessed.columns("runs"):  # it changes nothing there
            return False
        has_value = (setting in ROLES or setting == "rows_are") and any(guessed.columns(setting))
        is_assumed = any(each.setting == setting for each in source.assumptions)
        return has_value or is_assumed or bool(getattr(source.plan, setting))

    def _offer_setup(self) -> set[str]:
        state, document, pickers = self._state, self._state.document, self._pickers
        labels, models, scores = list(map(show, document.cases.labels)), document.cases.models, document.scores
        whole = [(None, tr("none: all classes"))] if state.has_whole_matrix else []
        pickers["positive"].offer([*whole, *enumerate(labels)], document.positive if state.has_cells else None)
        names = (
            tr("{name} ({number} of {total})", name=model.name, number=number, total=len(models))
            for number, model in enumerate(models, 1)
        )
        pickers["model"].offer(enumerate(names), document.model)
        shown = {"positive", "model"} if len(models) > 1 else {"positive"}
        if document.no_answers:
            pickers["no_answer"].offer(
                ((key, show(text)) for key, text in NO_ANSWER_RULES.items()), document.setup.no_answer
            )
            shown.add("no_answer")
        if scores is None or document.source is None:
            return shown
        pickers["score_for"].offer(enumerate(labels), scores.speaks_for)
        pickers["score_kind"].offer(((kind, show(name)) for kind, name in SCORE_KINDS.items()), scores.kind)
        return shown | {"score_for", "score_kind"}

    def _offer_rows(self, source: Source) -> set[str]:
        document, inputs = self._state.document, source.plan.inputs
        self._pickers["keep_order"].offer(enumerate(show(each.name) for each in inputs), 0)
        options: list[tuple[object, str]] = [(split.name, split.name) for split in document.splits]
        options.append((_ALL_ROWS, tr("all together") if document.splits else tr("all")))
        if source.plan.split == "" and (name := self._split_column):
            options.append((_BY_SPLIT, tr("by “{name}”", name=name)))
        self._split_column = source.choices.guessed.split or self._split_column
        if not (source.plan.where or self._wants_filter):
            options.append((_FILTER, tr("Filter…")))
        self._pickers["split"].offer(options, document.split.name if document.split else _ALL_ROWS)
        has_choice = len(options) > 1 and source.layout in ("rows", "joined", "long_counts")
        return {key for key, is_shown in (("keep_order", len(inputs) > 1), ("split", has_choice)) if is_shown}

    def _set_rows(self, choice: object) -> None:
        state = self._state
        if isinstance(choice, str):
            state.revise(lambda document: document.with_split(choice))
        elif choice is _FILTER:
            self._wants_filter = True
            self.refresh()
            self._controls["where"].setFocus()
        elif choice is _BY_SPLIT:
            state.opener.change(split=self._split_column)
        elif state.document.splits:
            state.opener.change(split="")

    def _set_score_class(self, label: int) -> None:
        assert self._state.document.source is not None
        self._state.opener.change_score("score_for", self._state.document.source.choices.labels[label])

    def _set_score_kind(self, kind: str) -> None:
        self._state.opener.change_score("score_kind", kind)
