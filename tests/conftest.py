import os

import pytest

from confusion_gui.present import language, wording

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def _english():
    yield
    language.set_language(language.ENGLISH)
    wording.set_wording("ml")
