"""Gives Qt's own buttons, dialogs and text menus our translations, since Qt ships none for Bengali."""

from PySide6.QtCore import QTranslator

from confusion_gui.core.message import msg
from confusion_gui.present import language
from confusion_gui.present.translation import show

_WORDS = {
    word.template: word
    for word in (
        *(msg("OK"), msg("Cancel"), msg("Close"), msg("Yes"), msg("No"), msg("Open"), msg("Save"), msg("Choose")),
        *(msg("Undo"), msg("Redo"), msg("Cut"), msg("Copy"), msg("Paste"), msg("Delete"), msg("Select All")),
        *(msg("Look in:"), msg("File name:"), msg("Files of type:"), msg("Computer"), msg("My Computer")),
        *(msg("Name"), msg("Size"), msg("Type"), msg("Date Modified"), msg("Folder"), msg("Rename"), msg("Remove")),
        *(msg("Back"), msg("Forward"), msg("Parent Directory"), msg("Create New Folder"), msg("New Folder")),
        *(msg("List View"), msg("Detail View"), msg("Show hidden files"), msg("Scroll Left"), msg("Scroll Right")),
        msg("%1 already exists.\nDo you want to replace it?"),
        msg("%1\nFile not found.\nPlease verify the correct file name was given."),
    )
}


class QtWords(QTranslator):
    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, source: str, disambiguation: str | None = None, n: int = -1) -> str | None:
        """Our translation of one of Qt's texts, or None: an empty text would count as one."""
        if language.current().code == language.ENGLISH or context == "QShortcut":
            return None
        word = _WORDS.get(source.replace("&", ""))
        return show(word) if word else None
