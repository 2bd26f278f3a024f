"""Work that is still there tomorrow: the last document, and each recent file's choices, kept as saved analyses."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from confusion_gui.core.document import Document
from confusion_gui.core.examples import SCREENING
from confusion_gui.core.message import msg
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.ui.settings import Settings
from confusion_gui.ui.state import Notice, State
from confusion_gui.ui.state.disk import Stamps, stamps_of

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

_PAUSE_MS = 700
_LAST, _EARLIER = "last.confusion", "earlier.confusion"


def _digest(value: object) -> str:
    from hashlib import sha256

    return sha256(ascii(value).encode()).hexdigest()


def _marks(paths: Sequence[Path], stamps: Stamps) -> tuple[str, ...]:
    """Stand-ins for checksums, from each file's size and time, so that keeping work never reads the data again."""
    return tuple(_digest(stamps.get(path)) for path in paths)


class Memory(QObject):
    """Keeps work shortly after each change, so that a crash loses no more than a quit."""

    def __init__(self, state: State, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._settings, self._folder = state, settings, settings.folder / "work"
        self._seen, self._unsaved = state.document, list[Document]()
        self._has_written = False
        self._writer: ThreadPoolExecutor | None = None
        # The names of the last work's files; empty for counts, and None where there is none to continue.
        self.last_work = settings.last_work if (self._folder / _LAST).is_file() else None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self.write)
        state.changed.connect(self._on_change)
        state.opener.opened.connect(self._remember)

    def _on_change(self) -> None:
        document = self._state.document
        if document is self._seen:
            return
        self._seen = document
        if document.example is None and document != SCREENING.with_wording(document.options.wording):
            self._unsaved = [*(each for each in self._unsaved if _paths(each) != _paths(document)), document]
            if not self._timer.isActive():
                self._timer.start()

    def _remember(self) -> None:
        if paths := _paths(self._state.document):
            self._settings.remember(paths)

    def _recent_file(self, paths: Sequence[Path]) -> Path:
        return self._folder / f"recent-{_digest(list(map(str, paths)))[:16]}.confusion"

    def write(self) -> None:
        """Have what has changed kept, in order and off the window's thread."""
        from concurrent.futures import ThreadPoolExecutor

        unsaved, self._unsaved = self._unsaved, []
        self._writer = self._writer or ThreadPoolExecutor(1, "memory")
        recent = set(map(self._recent_file, self._settings.recent))
        for document in unsaved:
            marks = _marks(_paths(document), self._state.opener.disk.as_read(document))
            self._writer.submit(self._store, document, marks, recent)

    def flush(self) -> None:
        """Keep what has changed, and wait until it is kept."""
        if self._unsaved:
            self.write()
        if self._writer:
            self._writer.shutdown()
            self._writer = None

    def _store(self, document: Document, marks: Sequence[str], recent: set[Path]) -> None:
        """Write a document. What cannot be kept, such as pasted rows, or with a full disk, is passed over."""
        from confusion_gui.core.saved_analysis import analysis_text
        from confusion_gui.export.files import write_file

        paths, folder = _paths(document), self._folder
        with suppress(Refusal, OSError):
            folder.mkdir(parents=True, exist_ok=True)
            text = analysis_text(document, folder, marks)
            if not self._has_written and self.last_work is not None and (folder / _LAST).exists():
                (folder / _LAST).replace(folder / _EARLIER)  # it can still be continued, whatever is typed first
            self._has_written = True
            settings = Settings()  # threads may not share one
            settings.last_work = " + ".join(path.name for path in paths)
            settings.save()
            for path in (folder / _LAST, *([self._recent_file(paths)] if paths else [])):
                write_file(path, text, analysed=document)
            for path in set(folder.glob("recent-*.confusion")) - recent:
                path.unlink()

    def clear_recent(self) -> None:
        """Forget the recent files, their choices and the last work."""
        self.flush()
        self._settings.clear_recent()
        self.last_work = None
        for path in self._folder.glob("*.confusion"):
            with suppress(OSError):
                path.unlink()
        self._state.changed.emit()

    def continue_last(self) -> None:
        self.flush()
        try:
            self._open(self._folder / (_EARLIER if self._has_written else _LAST))
        except Refusal:
            self._state.fail(Refusal(msg("The last work was not kept whole, so it cannot be continued.")))

    def open_recent(self, paths: Sequence[Path]) -> None:
        """Open files with the choices last made on them, or afresh if those are lost."""
        self.flush()
        try:
            self._open(self._recent_file(paths))
        except Refusal:
            self._state.opener.open_paths(paths)

    def _open(self, path: Path) -> None:
        from confusion_gui.core.saved_analysis import read_analysis
        from confusion_gui.ui.analyses import show_analysis

        saved, remark = read_analysis(path), None
        paths = saved.content.paths if isinstance(saved.content, ImportPlan) else ()
        if saved.checksums != _marks(paths, stamps_of(paths)):
            text = msg("“{name}” has changed since it was last open. Your choices apply to it as it is now.")
            remark = Notice(text.bind(name=tuple(each.name for each in paths)), is_error=True)
        show_analysis(self._state, saved, remark)


def _paths(document: Document) -> tuple[Path, ...]:
    """A document's files, if it has no other input."""
    plan = document.source and document.source.plan
    return plan.paths if plan and len(plan.paths) == len(plan.inputs) else ()
