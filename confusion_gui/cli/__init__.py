"""`confusion-report`: the same analysis as the window's, printed."""

from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    try:
        from confusion_gui.cli.command import run  # here, so that Ctrl-C is quiet during the imports too

        return run(argv)
    except KeyboardInterrupt:
        return 130
