"""Opens the window on a document in a process of its own, since Qt would block, tune and perhaps abort the caller's."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress

from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal

_SHOWN = "shown"


def open_window(document: Document) -> "subprocess.Popen[bytes]":
    """The window's process, once the window is up. A file is read again there, so that its rows can be listed."""
    wanted = document.source.plan if document.source else document
    process = subprocess.Popen(
        [sys.executable, "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # interrupting a notebook's cell must not close it
    )
    assert process.stdin and process.stdout
    with suppress(OSError), process.stdin:  # a process that has already ended says why below
        pickle.dump((wanted, document.setup), process.stdin, pickle.HIGHEST_PROTOCOL)
    last = ""
    with process.stdout:
        for line in process.stdout:
            if (last := line.decode(errors="replace").strip()) == _SHOWN:
                return process
    process.wait()
    raise Refusal(msg("The window could not open: {cause}", cause=last))


def serve() -> None:
    """Show what `open_window` sends to standard input."""
    from confusion_gui.present.translation import tr
    from confusion_gui.ui import app
    from confusion_gui.ui.window import Window

    def without_display() -> int:
        print(tr('there is no display. Save a report with save("report.html") instead.'))
        return 1

    wanted, setup = pickle.load(sys.stdin.buffer)
    application = app.start_qt(without_display)
    window = Window(None)
    window.state.opener.open(wanted, lambda document: document.with_setup(setup))
    print(_SHOWN, flush=True)
    sys.exit(app.run(application, window))
