"""Brings each catalogue's list of messages into line with the source. Give a language code to start a new one."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "translations"
_TEMPLATES_TAKEN = {"msg": 1, "tr": 1, "msg_n": 2, "tr_n": 2, "msg_forms": 2}


def _messages() -> Iterator[tuple[str, str, str]]:
    """File, singular and plural. It reads the syntax tree, since on Python 3.11 Babel misses calls in f-strings."""
    package = ROOT / "confusion_gui"
    for path in sorted(package.rglob("*.py")):
        if path.name != "translation.py":  # where the markers pass their arguments on
            calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
            for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
                if taken := _TEMPLATES_TAKEN.get(getattr(call.func, "id", "")):
                    singular, *plural = map(ast.literal_eval, call.args[:taken])  # fails on a computed template
                    yield path.relative_to(package).as_posix(), singular, "".join(plural)


def template() -> polib.POFile:
    """Every message in the source, with the files that use it."""
    entries: dict[str, polib.POEntry] = {}
    for file, singular, plural in _messages():
        entry = entries.setdefault(singular, polib.POEntry(msgid=singular))
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, {0: ""}
        if (file, "") not in entry.occurrences:
            entry.occurrences.append((file, ""))
    catalogue = polib.POFile()
    catalogue.extend(entries.values())
    return catalogue


def _blank(code: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
        "X-Digits": "0123456789",
        "X-Number-Example": "1,234,567.8",
    }
    return catalogue


def main(new_codes: list[str]) -> None:
    for code in sorted({*new_codes, *(path.stem for path in TRANSLATIONS.glob("*.po"))}):
        path = TRANSLATIONS / f"{code}.po"
        catalogue = polib.pofile(path) if path.exists() else _blank(code)
        known = {entry.msgid: entry for entry in catalogue}
        catalogue[:] = template()
        for entry in catalogue:
            if (old := known.get(entry.msgid)) and old.msgid_plural == entry.msgid_plural:
                entry.msgstr, entry.msgstr_plural, entry.flags = old.msgstr, old.msgstr_plural, old.flags
        catalogue.wrapwidth = 0
        catalogue.save(str(path))
        print(f"{path.name}: {len(catalogue) - len(catalogue.translated_entries())} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
