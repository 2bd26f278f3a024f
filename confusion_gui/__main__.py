"""`confusion-gui`: opens the window, or prints the report where there is no display."""

import sys
from collections.abc import Sequence
from functools import partial

from confusion_gui.cli.arguments import parse
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.translation import show, tr


def _without_display(argv: Sequence[str], cause: str = "") -> int:
    from confusion_gui import cli

    print(tr("The window cannot open here, as there is no display. This is the text report."), cause, file=sys.stderr)
    if not argv:
        print(tr("It shows an example. Give a file, or --tp, --fn, --fp and --tn."), file=sys.stderr)
    return cli.main(argv or ["--example", "recall"])


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        arguments = parse(argv, prog="confusion-gui", with_output=False)
    except Refusal as refusal:
        print(show(refusal.message), file=sys.stderr)
        return 2
    try:
        from confusion_gui.ui import app
    except ImportError as missing_library:
        return _without_display(argv, f"({missing_library})")
    application = app.start_qt(partial(_without_display, argv))
    window = app.Window(arguments.lang)
    if argv:
        from confusion_gui.cli import request

        window.state.opener.open_requested(
            partial(request.requested, arguments), partial(request.adjusted, namespace=arguments)
        )
    return app.run(application, window)


if __name__ == "__main__":
    sys.exit(main())
