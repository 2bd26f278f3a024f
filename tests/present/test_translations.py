"""Every message is translated, with the placeholders that it needs."""

import re
import runpy
from pathlib import Path
from string import Formatter

import polib
import pytest

ROOT = Path(__file__).parents[2]
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.po"))


@pytest.fixture(scope="module")
def template():
    return runpy.run_path(str(ROOT / "packaging" / "update_translations.py"))["template"]()


@pytest.fixture(params=CATALOGUES, ids=lambda path: path.stem)
def catalogue(request):
    return polib.pofile(request.param)


def _placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None} | set(re.findall(r"%\d", text))


def _translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_every_message_is_translated_and_none_is_stale(catalogue, template):
    translated = {(entry.msgid, entry.msgid_plural) for entry in catalogue.translated_entries()}
    assert translated == {(entry.msgid, entry.msgid_plural) for entry in template}


def test_placeholders_match(catalogue):
    for entry in catalogue:
        for translation in _translations(entry):
            assert _placeholders(translation) == _placeholders(entry.msgid_plural or entry.msgid), entry.msgid


def test_bengali_sentences_are_in_bengali():
    for entry in polib.pofile(ROOT / "resources" / "translations" / "bn.po"):
        if len(re.findall(r"\b[a-z]{3,}\b", re.sub(r"\{\w+\}", "", entry.msgid))) >= 2:
            assert all(re.search("[\u0980-\u09ff]", text) for text in _translations(entry)), entry.msgid
