"""What the window remembers. A damaged value reads as its default."""

from pathlib import Path
from typing import Literal, cast, get_args

from PySide6.QtCore import QByteArray, QLocale, QSettings

from confusion_gui.core.options import Wording
from confusion_gui.present import language
from confusion_gui.present.language import Digits
from confusion_gui.ui.zoom import ZOOMS

Scheme = Literal["system", "light", "dark"]
_RECENT_FILES = 10


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "confusion-gui", "settings")

    def _text(self, key: str) -> str:
        value = self._store.value(key)
        return value if isinstance(value, str) else ""

    @property
    def language(self) -> str:
        wanted = (self._text("language"), *(name.partition("-")[0] for name in QLocale.system().uiLanguages()))
        return next((code for code in wanted if code in language.available()), language.ENGLISH)

    @language.setter
    def language(self, code: str) -> None:
        self._store.setValue("language", code)

    @property
    def digits(self) -> Digits:
        return "latin" if self._text("digits") == "latin" else "native"

    @digits.setter
    def digits(self, digits: Digits) -> None:
        self._store.setValue("digits", digits)

    @property
    def wording(self) -> Wording:
        wording = self._text("wording")
        return cast(Wording, wording) if wording in get_args(Wording) else "ml"

    @wording.setter
    def wording(self, wording: Wording) -> None:
        self._store.setValue("wording", wording)

    @property
    def scheme(self) -> Scheme:
        scheme = self._text("scheme")
        return cast(Scheme, scheme) if scheme in get_args(Scheme) else "system"

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self._store.setValue("scheme", scheme)

    @property
    def zoom(self) -> int:
        return next((zoom for zoom in ZOOMS if str(zoom) == self._text("zoom")), 100)

    @zoom.setter
    def zoom(self, zoom: int) -> None:
        self._store.setValue("zoom", str(zoom))

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(self._text("geometry").encode(errors="ignore"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", bytes(geometry.toBase64().data()).decode())

    def divider(self, layout: str) -> float | None:
        """The left column's share of the width in one of the layouts, if the user has dragged it."""
        thousandths = self._text(f"divider/{layout}")
        return int(thousandths) / 1000 if thousandths.isdecimal() and len(thousandths) == 3 else None

    def set_divider(self, layout: str, share: float) -> None:
        self._store.setValue(f"divider/{layout}", f"{round(1000 * share):03d}")

    @property
    def recent(self) -> list[tuple[Path, ...]]:
        """The recent files, newest first. An entry is one file, or files that were opened together."""
        entries = (self._text(f"recent/{index}") for index in range(_RECENT_FILES))
        return [tuple(map(Path, entry.split("\n"))) for entry in entries if entry]

    def remember(self, paths: tuple[Path, ...]) -> None:
        entries = list(dict.fromkeys([paths, *self.recent]))[:_RECENT_FILES]
        for index, entry in enumerate(entries):
            self._store.setValue(f"recent/{index}", "\n".join(map(str, entry)))

    def clear_recent(self) -> None:
        for key in ("recent", "last_work"):
            self._store.remove(key)

    @property
    def last_work(self) -> str:
        """The names of the files last worked on; empty for counts."""
        return self._text("last_work")

    @last_work.setter
    def last_work(self, names: str) -> None:
        self._store.setValue("last_work", names)

    @property
    def folder(self) -> Path:
        return Path(self._store.fileName()).parent

    def save(self) -> None:
        self._store.sync()
