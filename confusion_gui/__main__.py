"""`confusion-gui`: opens the window, or prints the report where there is no display."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from confusion_gui import cli
from confusion_gui.ui.import_hook import remove_import_hook

if TYPE_CHECKING:
    from argparse import Namespace

    from confusion_gui.ui.state import State

PROG = "confusion-gui"


def _without_window(argv: Sequence[str], missing_library: ImportError | None = None) -> int:
    """Say why there is no window, and print the report if there is anywhere to print it."""
    from confusion_gui.cli import console
    from confusion_gui.present.translation import tr

    if missing_library is None and sys.platform == "linux":
        notice = tr("There is no display for the window, so here is the text report.")
    else:
        cause = str(missing_library or tr("its platform plugin did not start"))
        notice = tr("Qt, which draws the window, could not be loaded ({cause}).", cause=cause)
        ending = tr("Here is the text report.") if sys.stdout else tr("Installing the program again may mend it.")
        notice = f"{notice} {ending}"
    console.complain(f"{PROG}: {notice}\n")
    return cli.main(argv or ["--example", "recall"]) if sys.stdout else 1


def _is_lone_analysis(arguments: Namespace) -> bool:
    from pathlib import Path

    from confusion_gui.core.saved_analysis import is_saved_analysis

    given = {name for name, value in vars(arguments).items() if value not in (None, [])} - {"lang", "digits"}
    return given == {"files"} and len(arguments.files) == 1 and is_saved_analysis(Path(arguments.files[0]))


def _open(arguments: Namespace, state: State) -> None:
    from confusion_gui.cli import request
    from confusion_gui.core.examples import EXAMPLES
    from confusion_gui.core.refusal import Refusal
    from confusion_gui.ui.choosing import open_paths
    from confusion_gui.ui.state.tabs import tab_named

    def look() -> None:
        tab = tab_named(EXAMPLES[arguments.example].tab) if arguments.example else None
        state.look(tab, **vars(request.focus(arguments)))

    try:
        if _is_lone_analysis(arguments):  # the window then asks where its data has moved or changed
            open_paths(state, arguments.files)
            return
        wanted = request.requested(arguments) or state.document
        state.opener.open(wanted, partial(request.adjusted, namespace=arguments), then=look)
    except Refusal as refusal:
        state.fail(refusal)


def main(argv: Sequence[str] | None = None) -> int:
    cli.tune_process()
    argv = sys.argv[1:] if argv is None else argv
    arguments = None
    if argv:
        from confusion_gui.cli import console, errors
        from confusion_gui.cli.arguments import parse
        from confusion_gui.core.refusal import Refusal

        try:
            arguments = parse(argv, prog=PROG, with_output=False)
        except Refusal as refusal:
            console.complain(f"{PROG}: {errors.error_text(refusal)}\n")
            return 2
    try:
        remove_import_hook()
        from confusion_gui.ui import app
        from confusion_gui.ui.window import Window
    except ImportError as missing_library:
        return _without_window(argv, missing_library)
    application = app.start_qt(partial(_without_window, argv))
    window = Window(arguments.lang, arguments.digits) if arguments else Window()
    if arguments:
        _open(arguments, window.state)
    return app.run(application, window)


if __name__ == "__main__":
    sys.exit(main())
