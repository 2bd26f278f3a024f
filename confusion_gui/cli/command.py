"""One run of the command: read, analyse, write."""

import signal
import sys
from collections.abc import Sequence

from confusion_gui.cli import console
from confusion_gui.cli.arguments import parse, system_language
from confusion_gui.cli.errors import blamed_on, error_text
from confusion_gui.cli.outputs import check_destinations, deliver, unmet_requirements
from confusion_gui.cli.request import adjusted, focus, requested_or_answered, saved_measure
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.export.characters import one_line
from confusion_gui.present.language import set_language
from confusion_gui.present.wording import set_wording

PROG = "confusion-report"
UNMET, REFUSED = 1, 2


def run(argv: Sequence[str] | None) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    unmet: list[str] = []
    try:
        set_language(system_language())
        namespace = parse(sys.argv[1:] if argv is None else argv, prog=PROG, with_output=True)
        check_destinations(namespace)
        if namespace.worksheet is not None or namespace.seed is not None:
            from confusion_gui.cli.worksheet import write_worksheet

            write_worksheet(namespace)
            return 0
        wanted = requested_or_answered(namespace)
        if isinstance(wanted, tuple):
            from confusion_gui.cli.rates import write_answers

            if namespace.require:
                with blamed_on("--require"):
                    raise Refusal(msg("It needs one table of counts to check."))
            write_answers(wanted, namespace)
            return 0
        document = adjusted(_document(wanted), namespace)
        set_wording(document.options.wording)  # a saved analysis brings its own
        analysis = Analysis(document)
        namespace.measure = namespace.measure or saved_measure(namespace, analysis)
        unmet = unmet_requirements(analysis, namespace)
        deliver(analysis, focus(namespace), namespace)
    except BrokenPipeError:  # as `| head` causes: the reader has all that it wanted
        pass
    except Exception as error:
        console.complain(f"{PROG}: {error_text(error)}")
        return REFUSED
    for text in unmet:
        console.complain(f"{PROG}: {one_line(text)}")
    return UNMET if unmet else 0


def _document(wanted: Document | ImportPlan | None) -> Document:
    if wanted is None:
        raise Refusal(
            msg("Give a file (- for standard input), or four counts as in --tp 1 --fn 9 --fp 2 --tn 88. See --help.")
        )
    if isinstance(wanted, Document):
        return wanted
    with console.progress() as progress:
        from confusion_gui.data.load import load

        return load(wanted, progress=progress)
