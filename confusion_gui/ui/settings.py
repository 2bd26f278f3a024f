"""What the window remembers. A damaged value reads as its default."""

from pathlib import Path
from typing import Literal, cast, get_args

from PySide6.QtCore import QByteArray, QLocale, QSettings

from confusion_gui.present import language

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
    def scheme(self) -> Scheme:
        scheme = self._text("scheme")
        return cast(Scheme, scheme) if scheme in get_args(Scheme) else "system"

    @scheme.setter
    def scheme(self, scheme: Scheme) -> None:
        self._store.setValue("scheme", scheme)

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(self._text("geometry").encode(errors="ignore"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", bytes(geometry.toBase64().data()).decode())

    @property
    def recent(self) -> list[tuple[Path, ...]]:
        """The recent files, newest first. An entry is one file, or files that were opened together."""
        entries = (self._text(f"recent/{index}") for index in range(_RECENT_FILES))
        return [tuple(map(Path, entry.split("\n"))) for entry in entries if entry]

    def remember(self, paths: tuple[Path, ...]) -> None:
        entries = list(dict.fromkeys([paths, *self.recent]))[:_RECENT_FILES]
        for index, entry in enumerate(entries):
            self._store.setValue(f"recent/{index}", "\n".join(map(str, entry)))

    def save(self) -> None:
        self._store.sync()
