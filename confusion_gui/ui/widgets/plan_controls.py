"""A control for each field of the import plan. The file strip and the import panel share them."""

from collections.abc import Iterable

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import Choices, ImportPlan, Setting
from confusion_gui.core.roles import ROLES
from confusion_gui.present.translation import show, tr
from confusion_gui.ui.state.opener import Opener
from confusion_gui.ui.widgets.basic import Picker, literal, row

TITLES: dict[Setting, Message] = {
    **{name: role.title for name, role in ROLES.items()},
    "positive": msg("Positive class"),
    "score_for": msg("A high score speaks for"),
    "rows_are": msg("Orientation"),
    "sheet": msg("Sheet"),
    "encoding": msg("Encoding"),
    "by_row_order": msg("Pair rows in their order"),
    "keep_spellings": msg("Keep spellings apart"),
}
SWITCHES: tuple[Setting, ...] = ("by_row_order", "keep_spellings")
_SEVERAL = {name for name, role in ROLES.items() if role.several}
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


def _options(choices: Choices, setting: Setting, current: object) -> list[Option]:
    if role := ROLES.get(setting):
        if role.several:
            several = [(current, show(current))] if isinstance(current, tuple) and len(current) > 1 else []
            return [*several, ((), tr("none")), *(((name,), name) for name in _columns(choices, setting))]
        return [*([("", tr("none"))] if role.optional else []), *_named(_columns(choices, setting))]
    match setting:
        case "rows_are":
            return [("actual", tr("Actual in rows")), ("predicted", tr("Predicted in rows"))]
        case "sheet":
            return _named(choices.sheets)
        case "encoding":
            return _named((*_ENCODINGS, *filter(None, [choices.guessed.encoding])))
        case _:
            return _named(choices.labels)


class PlanControl(QWidget):
    """Reads the file again as soon as the user changes it."""

    def __init__(self, opener: Opener, setting: Setting) -> None:
        super().__init__()
        self._opener, self.setting = opener, setting
        self.stops: list[QWidget] = []  # for the Tab key

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        """`is_needed` says that the file cannot be read until the user chooses."""
        raise NotImplementedError

    def _change(self, value: object) -> None:
        self._opener.change(self.setting, value)


class _Switch(PlanControl):
    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting)
        self._box = QCheckBox(literal(show(TITLES[setting])))
        self._box.setAccessibleName(show(TITLES[setting]))
        self._box.setObjectName(f"{prefix}_{setting}")
        self._box.toggled.connect(self._change)
        self.setLayout(row(self._box))
        self.stops.append(self._box)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        self._box.blockSignals(True)
        self._box.setChecked(getattr(asked, self.setting))
        self._box.blockSignals(False)


class _OneOf(PlanControl):
    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting)
        self._picker = Picker(show(TITLES[setting]), self._change, characters=12 if setting == "rows_are" else 7)
        self._picker.setObjectName(f"{prefix}_{setting}")
        self._picker.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._row = row(self._picker)
        self.setLayout(self._row)
        self.stops.append(self._picker)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        current = getattr(choices.guessed, self.setting)
        self._picker.setPlaceholderText(tr("Choose…") if is_needed else tr("automatic"))
        if self.setting == "group":  # the one column that is never guessed
            self._picker.offer(_options(choices, self.setting, current), current or "")
            return
        options = _options(choices, self.setting, current)
        if getattr(asked, self.setting) is not None:
            options.append((None, tr("automatic")))
        self._picker.offer(options, current)


class _SomeOf(_OneOf):
    """The first picker takes one column in place of all; the second adds or removes one."""

    def __init__(self, opener: Opener, setting: Setting, prefix: str) -> None:
        super().__init__(opener, setting, prefix)
        self._chosen: tuple[str, ...] = ()
        self._more = Picker(f"{show(TITLES[setting])}: {tr('Add…')}", self._toggle, characters=4)
        self._more.setObjectName(f"{prefix}_{setting}_more")
        self._more.setPlaceholderText(tr("Add…"))
        self._row.addWidget(self._more)
        self.stops.append(self._more)

    def follow(self, asked: ImportPlan, choices: Choices, *, is_needed: bool = False) -> None:
        super().follow(asked, choices, is_needed=is_needed)
        self._chosen = getattr(choices.guessed, self.setting) or ()
        taken = {*self._chosen, choices.guessed.actual}
        removals = [(name, tr("Remove “{name}”", name=name)) for name in self._chosen]
        self._more.offer(
            [*removals, *_named(each for each in _columns(choices, self.setting) if each not in taken)], None
        )

    def _change(self, value: object) -> None:
        self._chosen = value if isinstance(value, tuple) else ()
        super()._change(value)

    def _toggle(self, name: str) -> None:
        others = tuple(each for each in self._chosen if each != name)
        self._change(others if name in self._chosen else (*others, name))


def plan_control(opener: Opener, setting: Setting, prefix: str) -> PlanControl:
    """Its object name is the prefix, an underscore and the setting."""
    kind = _Switch if setting in SWITCHES else _SomeOf if setting in _SEVERAL else _OneOf
    return kind(opener, setting, prefix)
