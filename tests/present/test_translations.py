"""Every message is translated, with the placeholders that it needs."""

import re
import runpy
from pathlib import Path
from string import Formatter

import polib
import pytest

from confusion_gui.core import Counts, analyse
from confusion_gui.present import language
from confusion_gui.present.translation import show, tr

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


def test_a_count_of_none_has_its_own_wording_in_bengali():
    language.set_language("bn")
    assert show(analyse(Counts(tp=10, fn=0, fp=2, tn=88))["recall"].reading).endswith(
        "১০টি শনাক্ত করেছে, একটিও মিস করেনি।"
    )


def test_latin_digits_reach_the_catalogue_but_not_the_users_text():
    language.set_language("bn", "latin")
    assert tr("Out of 100") == "প্রতি 100টিতে"
    assert tr("Actually {name}", name="ধরন ২") == "বাস্তবে ধরন ২"
    assert show(1234567) == "12,34,567"


def test_bengali_sentences_are_in_bengali():
    for entry in polib.pofile(ROOT / "resources" / "translations" / "bn.po"):
        if len(re.findall(r"\b[a-z]{3,}\b", re.sub(r"\{\w+\}", "", entry.msgid))) >= 2:
            assert all(re.search("[\u0980-\u09ff]", text) for text in _translations(entry)), entry.msgid
