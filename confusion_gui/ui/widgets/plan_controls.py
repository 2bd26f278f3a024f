"""A control for each field of the import plan. The form and the import panel share them."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import Choices, ImportPlan, Setting
from confusion_gui.core.roles import ROLES
from confusion_gui.present.provenance import SCORE_KINDS
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state.opener import TYPED_SETTINGS, Opener
from confusion_gui.ui.widgets.controls import Picker
from confusion_gui.ui.widgets.fields import LineEdit
from confusion_gui.ui.widgets.layouts import column, row
from confusion_gui.ui.widgets.looks import literal, set_tip

TITLES: dict[Setting, Message] = {
    **{name: role.title for name, role in ROLES.items()},
    "positive": msg("Positive class"),
    "score_for": msg("High score is"),
    "score_kind": msg("Kind of score"),
    "where": msg("Filter"),
    "bands": msg("Bands"),
    "rows_are": msg("Orientation"),
    "sheet": msg("Sheet"),
    "encoding": msg("Encoding"),
    "by_row_order": msg("Pair rows in their order"),
    "keep_spellings": msg("Keep spellings apart"),
}
SWITCHES: tuple[Setting, ...] = ("by_row_order", "keep_spellings")
_EXAMPLES = {"where": "age>=65", "bands": "age=40,65"}
_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 437, 850, 866)),
    *("iso8859-1", "iso8859-2", "iso8859-15", "koi8-r", "mac-roman", "gb18030", "big5", "cp932", "euc_jp", "cp949"),
)

Option = tuple[object, str]


def _named(names: Iterable[str]) -> list[Option]:
    return [(name, name) for name in dict.fromkeys(names)]


def _columns(choices: Choices, setting: Setting) -> list[str]:
    previews = choices.previews if ROLES[setting].in_any_file else choices.previews[:1]
    return list(dict.fromkeys(name for preview in previews for name in preview.columns))


def _role_options(choices: Choices, setting: Setting) -> list[Option]:
    """Each column in place of those that have the role; where several may have it, also each added or removed."""
    role, chosen, names = ROLES[setting], choices.guessed.columns(setting), _columns(choices, setting)
    options: list[Option] = [(chosen, show(chosen))] if len(chosen) > 1 else []
    options += [((), tr("none"))] * role.optional + [((name,), name) for name in names]
    if role.several and chosen:
        used = {name for each in ROLES for name in choices.guessed.columns(each)}
        options += [((*chosen, name), tr("Add “{name}”", name=name)) for name in names if name not in used]
        for name in chosen if len(chosen) > 2 else ():
            options.append((tuple(each for each in chosen if each != name), tr("Remove “{name}”", name=name)))
    return options


def role_value(role: Setting, names: Sequence[str]) -> str | tuple[str, ...]:
    """What a plan holds for a role that these columns have."""
    return tuple(names) if ROLES[role].several else "".join(names[-1:])


def _options(choices: Choices, setting: Setting) -> list[Option]:
    match setting:
        case "rows_are":
            return [("actual", tr("Actual in rows")), ("predicted", tr("Predicted in rows"))]
        case "score_kind":
            return [(kind, show(name)) for kind, name in SCORE_KINDS.items()]
        case "sheet":
            return _named(choices.sheets)
        case "encoding":
            return _named((*_ENCODINGS, *filter(None, [choices.guessed.encoding])))
        case _:
            return _named(choices.labels)


class PlanControl(QWidget):
    """A control that reads the file again as soon as the user changes it."""

    def __init__(self, opener: Opener, setting: Setting) -> None:
        super().__init__()
        self._opener, self.setting = opener, setting

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        """Show the setting's value. `is_needed` says that the file cannot be read until the user chooses."""
        raise NotImplementedError

    def _change(self, value: object) -> None:
        self._opener.change(**{self.setting: value})


class _Switch(PlanControl):
    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting)
        self._box = QCheckBox(literal(show(TITLES[setting])))
        self._box.setAccessibleName(show(TITLES[setting]))
        self._box.setObjectName(f"{prefix}_{setting}")
        self._box.toggled.connect(self._change)
        self.setLayout(row(self._box))
        self.setFocusProxy(self._box)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        self._box.blockSignals(True)
        self._box.setChecked(getattr(asked, self.setting))
        self._box.blockSignals(False)


class _OneOf(PlanControl):
    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting)
        self._picker = wide_picker(show(TITLES[setting]), self._change, f"{prefix}_{setting}")
        self.setLayout(row(self._picker))
        self.setFocusProxy(self._picker)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        setting, current = self.setting, getattr(choices.guessed, self.setting)
        if setting in ROLES:
            options, current = _role_options(choices, setting), choices.guessed.columns(setting)
        else:
            options = _options(choices, setting)
        if getattr(asked, setting) is not None:
            options.append((None, tr("automatic")))
        self._picker.setPlaceholderText(tr("Choose…") if is_needed else tr("automatic"))
        self._picker.offer(options, "" if is_needed and not current else current)

    def _change(self, value: object) -> None:
        super()._change(role_value(self.setting, value) if isinstance(value, tuple) else value)


class _Typed(PlanControl):
    """A field for each of the setting's texts, and an empty one for another. Enter applies them."""

    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting)
        self._prefix, self._fields, self._column = prefix, list[LineEdit](), column(gap=3)
        self._texts: tuple[str, ...] | None = None
        self.setLayout(self._column)
        self._add_field()
        self.setFocusProxy(self._fields[0])

    def _add_field(self) -> None:
        field = LineEdit(show(TITLES[self.setting]))
        field.setObjectName(f"{self._prefix}_{self.setting}_{len(self._fields)}")
        field.setPlaceholderText(tr("and…") if self._fields else tr("such as {text}", text=_EXAMPLES[self.setting]))
        set_tip(field, tr("Press Enter to apply it. An empty field removes it."))
        field.returnPressed.connect(self._apply)
        self._fields.append(field)
        self._column.addWidget(field)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        texts = choices.guessed.columns(self.setting) or asked.columns(self.setting)
        if texts == self._texts:  # what was refused stays, to be mended
            return
        self._texts, shown = texts, max(len(texts) + (self.setting == "where"), 1)
        while len(self._fields) < shown:
            self._add_field()
        for index, field in enumerate(self._fields):
            field.setText("".join(texts[index : index + 1]))
            field.setVisible(index < shown)

    def _apply(self) -> None:
        self._change(tuple(filter(None, (field.text().strip() for field in self._fields))) or None)


def wide_picker(name: str, picked: Callable[..., object], object_name: str) -> Picker:
    """A picker that takes the width that it is given."""
    picker = Picker(name, picked, characters=3)
    picker.setObjectName(object_name)
    picker.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return picker


def plan_control(opener: Opener, setting: Setting, prefix: str) -> PlanControl:
    """The control for a setting. Its object name is the prefix, an underscore and the setting."""
    kind = _Switch if setting in SWITCHES else _Typed if setting in TYPED_SETTINGS else _OneOf
    return kind(opener, setting, prefix)
