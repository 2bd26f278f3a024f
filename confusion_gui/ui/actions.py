"""The one table of menus, actions and shortcuts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.measures import COMPARED, HEADLINE, MEASURES
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.options import Wording
from confusion_gui.present import language, wording
from confusion_gui.present.figures import FIGURES
from confusion_gui.ui import choosing
from confusion_gui.ui.host import Host
from confusion_gui.ui.panels import lesson
from confusion_gui.ui.settings import Scheme, Settings
from confusion_gui.ui.sharing import copying, saving
from confusion_gui.ui.state import State
from confusion_gui.ui.state.tabs import TABS
from confusion_gui.ui.tools import menu as tools

Key = QKeySequence.StandardKey
Handler: TypeAlias = Callable[[Host], object]


class Action(NamedTuple):
    id: str
    text: Text | Callable[[], Text]  # a function where it follows the wording
    run: Handler
    keys: tuple[Key | str, ...] = ()
    enabled: Callable[[State], bool] = lambda _: True
    checked: Callable[[Host], bool] | None = None

    @property
    def title(self) -> Text:
        return self.text() if callable(self.text) else self.text


class Menu(NamedTuple):
    """A menu and its entries.

    Entries that a function gives are listed afresh each time the menu opens. None is a separator.
    """

    text: Message
    entries: tuple[Entry, ...] | Callable[[Host], Iterable[Entry]]
    enabled: Callable[[State], bool] = lambda _: True


Entry: TypeAlias = Action | Menu | None


def shortcuts(action: Action) -> list[QKeySequence]:
    bindings = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in action.keys)
    return list({sequence.toString(): sequence for each in bindings for sequence in each}.values())


def actions_with_keys(entries: Iterable[Entry]) -> Iterable[Action]:
    for entry in entries:
        if isinstance(entry, Action):
            yield from [entry] if shortcuts(entry) else []
        elif entry is not None and isinstance(entry.entries, tuple):
            yield from actions_with_keys(entry.entries)


def _show_help(window: Host) -> None:
    from confusion_gui.ui.help import show_help

    def name(action: Action) -> Text:
        return msg("Copy: {what}", what=action.title) if action.id.startswith("copy") else action.title

    show_help(window.window(), [(shortcuts(action)[0], name(action)) for action in actions_with_keys(MENUS)])


def _show_about(window: Host) -> None:
    from confusion_gui.ui.help import show_about

    show_about(window.window())


def _ask_for_worksheet(window: Host) -> None:
    from confusion_gui.ui.practice.worksheet import ask_for_worksheet

    ask_for_worksheet(window.window(), window.state)


def _copy_table(window: Host) -> None:
    if not window.page.copy_shown():
        copying.copy_tables(window.state)


def _copy_in_front(window: Host) -> None:
    """Copy the open tab's tables, unless a card or a cell was chosen since, or it has none."""
    if not (window.is_in_tabs and window.page.copy_shown()):
        copying.copy_value(window.state)


def _copy_chart(figure_id: str, window: Host) -> None:
    copying.copy_chart(window.state, figure_id)


def _export_chart(figure_id: str, window: Host) -> None:
    saving.export_chart(window.window(), window.state, figure_id)


def _with_dialog(ask: Callable[[QWidget, State], object]) -> Handler:
    return lambda window: ask(window.window(), window.state)


def _on_state(method: Callable[..., object], *arguments: object) -> Handler:
    return lambda window: method(window.state, *arguments)


def _shows_counts(state: State) -> bool:
    # In practice, or while a file is in question, the counts behind it are some other work's.
    return state.opener.question is None and not state.is_practising


def _has_result(state: State) -> bool:
    return state.is_current and _shows_counts(state)


def _can_edit_counts(state: State) -> bool:
    return state.has_data and state.has_cells and not (state.opener.is_choosing_columns or state.is_practising)


def _has_file(state: State) -> bool:
    return state.opener.plan is not None and not state.is_practising


def _new(window: Host) -> None:
    window.state.new()
    window.take_focus()


def _recent(window: Host) -> Iterable[Entry]:
    for index, paths in enumerate(window.settings.recent):
        text = f"{' + '.join(path.name for path in paths)} — {paths[0].parent}"
        yield Action(f"recent_{index}", text, partial(_open_recent, paths))
    yield None
    yield Action("clear_recent", msg("Clear the list"), lambda w: w.memory.clear_recent())


def _open_recent(paths: tuple[Path, ...], window: Host) -> None:
    window.memory.open_recent(paths)


def _charts(verb: str, share: Callable[[str, Host], None], window: Host) -> Iterable[Action]:
    for figure_id, kind in FIGURES.items():
        if kind.applies(window.state.analysis):
            yield Action(f"{verb}_{figure_id}", kind.title, partial(share, figure_id))


def language_action(code: str) -> Action:
    name = "English" if code == language.ENGLISH else QLocale(code).nativeLanguageName()
    return Action(
        f"language_{code}", name, lambda w: w.set_language(code), checked=lambda _: language.current().code == code
    )


def _scheme_action(scheme: Scheme, text: Message) -> Action:
    return Action(
        f"scheme_{scheme}", text, lambda w: w.set_scheme(scheme), checked=lambda s: s.settings.scheme == scheme
    )


def _digits_action(digits: language.Digits, text: Message) -> Action:
    return Action(f"digits_{digits}", text, lambda w: w.set_digits(digits), checked=lambda w: w.digits == digits)


def _wording_action(name: Wording) -> Action:
    return Action(
        f"wording_{name}",
        wording.TITLES[name],
        lambda w: w.set_wording(name),
        checked=lambda _: wording.current() == name,
    )


def _card_name(place: int) -> Text:
    return MEASURES[COMPARED[wording.current()][place]].name


def _select_card(state: State, place: int) -> None:
    """Explain a card's measure, unless the open tab draws it."""
    select = state.select_measure if state.tab in ("picture", "groups") else state.explain
    select(state.analysis.scorecard.headline[place])


def _turn_tab(state: State, step: int) -> None:
    tabs = [tab_id for tab_id, tab in TABS.items() if tab.applies(state.analysis)]
    state.look(tabs[(tabs.index(state.tab) + step) % len(tabs)])


def _open_example(state: State, example_id: str) -> None:
    state.opener.open_example(example_id)


OPEN = Action("open", msg("Open…"), _with_dialog(choosing.open_file), (Key.Open,))
CONTINUE = Action("continue", msg("Continue the last work"), lambda w: w.memory.continue_last())
UNDO = Action("undo", msg("Undo"), _on_state(State.undo), (Key.Undo,), lambda state: state.can_undo)
EXPORT = Action("export", msg("Export…"), _with_dialog(saving.export_report), ("Ctrl+E",), _has_result)
COPY = Menu(
    msg("Copy"),
    (
        Action("copy", msg("What is in front"), _copy_in_front, (Key.Copy,), _has_result),
        Action("copy_value", msg("Selected value"), _on_state(copying.copy_value), (), _has_result),
        Action(
            "copy_sentence",
            msg("Sentence for a paper"),
            _on_state(copying.copy_sentence),
            ("Ctrl+Shift+C",),
            _has_result,
        ),
        Action(
            "copy_paragraph", msg("Results paragraph"), _on_state(copying.copy_for_paper, "paragraph"), (), _has_result
        ),
        Action("copy_results", msg("Results table"), _on_state(copying.copy_for_paper, "table"), (), _has_result),
        Action("copy_table", msg("Table"), _copy_table, (), _has_result),
        Action("copy_markdown", "Markdown", _on_state(copying.copy_summary, "markdown"), (), _has_result),
        Action(
            "copy_latex",
            msg("LaTeX with the worked formula"),
            _on_state(copying.copy_summary, "latex"),
            (),
            _has_result,
        ),
        Menu(msg("Chart as an image"), partial(_charts, "copy", _copy_chart)),
    ),
    _has_result,
)

_FILE = (
    Action("new", msg("New"), _new, (Key.New,)),
    OPEN,
    CONTINUE,
    Menu(msg("Open recent"), _recent, lambda _: bool(Settings().recent)),
    Action("add_predictions", msg("Add predictions…"), _with_dialog(choosing.add_predictions), (), _has_file),
    Action("reload", msg("Reload"), lambda w: w.state.opener.replan(), (Key.Refresh, "Ctrl+R"), _has_file),
    Action(
        "follow",
        msg("Reload at every change"),
        _on_state(State.toggle_following),
        checked=lambda w: w.state.opener.disk.is_followed,
    ),
    Action(
        "cancel",
        msg("Stop"),
        _on_state(State.stop),
        (Key.Cancel,),
        lambda state: bool(state.task or state.opener.is_choosing_columns or state.is_practising),
    ),
    None,
    Action("save", msg("Save…"), _with_dialog(saving.save_work), (Key.Save,), _has_result),
    Action(
        "save_counts", msg("Save counts…"), _with_dialog(partial(saving.save_work, only_counts=True)), (), _has_result
    ),
    EXPORT,
    Action("export_brief", msg("One-page report…"), _with_dialog(saving.export_brief), (), _has_result),
    Menu(msg("Export chart"), partial(_charts, "export", _export_chart), _has_result),
    None,
    Action("quit", msg("Quit"), lambda w: w.window().close(), (Key.Quit, "Ctrl+Q")),
)
_EDIT = (
    UNDO,
    Action("redo", msg("Redo"), _on_state(State.redo), (Key.Redo, "Ctrl+Y"), lambda s: _shows_counts(s) and s.can_redo),
    None,
    COPY,
    Action("paste", msg("Paste"), _on_state(choosing.paste), (Key.Paste,)),
    None,
    Action(
        "swap",
        msg("Swap"),
        _on_state(State.swap),
        ("Ctrl+Shift+S",),
        lambda s: _shows_counts(s) and s.document.cases.is_binary,
    ),
    Action("transpose", msg("Transpose"), _on_state(State.transpose), ("Ctrl+T",), _shows_counts),
    Action("edit_counts", msg("Edit counts"), _on_state(State.edit_counts), ("F2",), _can_edit_counts),
    Action(
        "pin",
        msg("Pin these counts to compare"),
        _on_state(State.pin),
        ("Ctrl+D",),
        lambda s: _shows_counts(s) and s.can_pin,
    ),
)
_VIEW = (
    *(
        Action(usual, partial(_card_name, place), _on_state(_select_card, place), (f"Ctrl+{place + 1}",), _shows_counts)
        for place, usual in enumerate(HEADLINE)
    ),
    None,
    Action("next_tab", msg("Next tab"), _on_state(_turn_tab, 1), (Key.NextChild, "Ctrl+PgDown"), _shows_counts),
    Action(
        "previous_tab", msg("Previous tab"), _on_state(_turn_tab, -1), (Key.PreviousChild, "Ctrl+PgUp"), _shows_counts
    ),
    None,
    Action("zoom_in", msg("Zoom in"), lambda w: w.zoom.step(1), (Key.ZoomIn, "Ctrl+=")),
    Action("zoom_out", msg("Zoom out"), lambda w: w.zoom.step(-1), (Key.ZoomOut,)),
    Action("zoom_reset", msg("Normal size"), lambda w: w.zoom.choose(100), ("Ctrl+0",)),
    Action(
        "full_screen",
        msg("Full screen"),
        lambda w: w.toggle_full_screen(),
        ("F11", Key.FullScreen),
        checked=lambda w: w.window().isFullScreen(),
    ),
    None,
    Menu(msg("Wording"), tuple(map(_wording_action, wording.TITLES))),
    Menu(msg("Language"), lambda _: map(language_action, language.available())),
    Menu(
        msg("Digits"),
        (_digits_action("native", msg("The language’s own")), _digits_action("latin", msg("Latin"))),
        lambda _: language.current().has_own_digits,
    ),
    Menu(
        msg("Colours"),
        (
            _scheme_action("system", msg("As the system")),
            _scheme_action("light", msg("Light")),
            _scheme_action("dark", msg("Dark")),
        ),
    ),
)
_TOOLS = (
    Action("published", msg("From published rates…"), _with_dialog(tools.published_rates)),
    Action("sample_size", msg("Sample size…"), _with_dialog(tools.sample_size)),
    None,
    Action("class_order", msg("Order of the classes…"), _with_dialog(tools.class_order), (), tools.can_order),
)
_EXAMPLES = (
    *(Action(f"example_{each.id}", each.title, _on_state(_open_example, each.id)) for each in EXAMPLES.values()),
    None,
    Action(
        "next_example", msg("Next example"), _on_state(lesson.turn, 1), ("F8",), lambda s: bool(lesson.neighbour(s, 1))
    ),
    Action(
        "previous_example",
        msg("Previous example"),
        _on_state(lesson.turn, -1),
        ("F7",),
        lambda s: bool(lesson.neighbour(s, -1)),
    ),
    None,
    Action("practice", msg("Practice"), _on_state(State.practise), ("F9",)),
    Action("worksheet", msg("Worksheet…"), _ask_for_worksheet),
)
_HELP = (
    Action("help", msg("How to use it"), _show_help, (Key.HelpContents, "F1")),
    Action("about", msg("About"), _show_about),
)

MENUS = (
    Menu(msg("&File"), _FILE),
    Menu(msg("&Edit"), _EDIT),
    Menu(msg("&View"), _VIEW),
    Menu(msg("&Tools"), _TOOLS),
    Menu(msg("E&xamples"), _EXAMPLES),
    Menu(msg("&Help"), _HELP),
)
