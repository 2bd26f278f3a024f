"""Each wording reaches every message, in every language, and changes nothing else."""

import json
import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from string import Formatter

import pytest
from matplotlib.text import Text

from confusion_gui import evaluate, evaluate_file
from confusion_gui.charts.catalog import make_chart
from confusion_gui.charts.chart import own_settings
from confusion_gui.core.message import Message, msg
from confusion_gui.export import render
from confusion_gui.present import language
from confusion_gui.present.figures import FIGURES
from confusion_gui.present.focus import Focus
from confusion_gui.present.palette import LIGHT
from confusion_gui.present.translation import show, worded_template
from confusion_gui.present.wording import rewording, worded

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "resources" / "examples"
WORDINGS = ("clinical", "agreement")
_OF_LEARNING = "model|classifier|recall|precision|predict|predicted|prediction|actual|actually|truth"
_IN_BENGALI = "মডেল|রিকল|প্রেসিশন|প্রেডিকশন|প্রেডিক্টেড"


def _words(english, bengali):
    """Flags and ids, as in --model and recall>=0.9, are not words."""
    return re.compile(rf"(?<![\w-])(?:{english})s?(?![\w=<>]|\.\w)|(?<![\u0980-\u09ff])(?:{bengali})", re.IGNORECASE)


FOREIGN = {
    "clinical": _words(f"{_OF_LEARNING}|threshold", f"{_IN_BENGALI}|থ্রেশহোল্ড"),
    "agreement": _words(f"{_OF_LEARNING}|accuracy|specificity|sensitivity", f"{_IN_BENGALI}|একুরেসি|স্পেসিফিসিটি"),
}


@pytest.fixture(scope="module")
def messages():
    entries = runpy.run_path(str(ROOT / "packaging" / "update_translations.py"))["template"]()
    return {entry.msgid: Message(entry.msgid, plural=entry.msgid_plural or None) for entry in entries}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("wording", WORDINGS)
def test_no_message_keeps_a_word_of_another_wording_or_gains_a_placeholder(messages, wording, code):
    language.set_language(code)
    own_data = [rewording.terms_of(each).template for each in WORDINGS]
    others = {each.template for name in WORDINGS if name != wording for each in rewording.rewritten(name).values()}
    strays = []
    for template in messages.keys() - {*own_data, *rewording.UNCHANGED, *others}:
        for n in (1, 2):
            with worded(wording):
                text = worded_template(messages[template], n)
            assert placeholders(text) <= placeholders(messages[template].plural or template), text
            keywords = "" if code == "en" else r"|\b(?:model|threshold)\b"  # Python's, which a translation keeps
            strays += [text] * bool(FOREIGN[wording].search(re.sub(rf"\{{\w+{keywords}", "", text)))
    assert not strays, "\n".join(set(strays))


@pytest.mark.parametrize("wording", WORDINGS)
def test_every_rewritten_message_still_exists(messages, wording):
    assert not rewording.rewritten(wording).keys() - messages.keys()


def chart_texts(analysis):
    for figure_id in (each for each, kind in FIGURES.items() if kind.applies(analysis)):
        with own_settings(), worded(analysis.document.options.wording):
            chart = make_chart(figure_id, LIGHT)
            chart.show(analysis, Focus())
            chart.fit()
        yield from (chart.description, *(text.get_text() for text in chart.figure.findobj(Text)))


@pytest.mark.parametrize("wording", WORDINGS)
def test_reports_charts_and_the_notebook_are_in_the_wording(tmp_path, wording):
    texts = []
    for name, settings in (
        ("synthetic-two-models.csv", {"target": "youden", "group": "site", "prevalence": 0.02}),
        ("synthetic-fruit.csv", {}),
    ):
        header, rows = (EXAMPLES / name).read_text().split("\n", 1)
        path = tmp_path / "cases.csv"  # with no foreign word in the user's own text
        path.write_text(header.replace("actual", "y_true").replace("predicted", "y_pred") + "\n" + rows)
        result = evaluate_file(path, wording=wording, **settings)
        texts += [render("markdown", result.analysis, Focus(is_brief=each)) for each in (False, True)]
        texts += [
            *chart_texts(result.analysis),
            result.verdict,
            re.sub(r"<style>.*</style>", "", result._repr_html_(), flags=re.S),
        ]
    assert not {found for text in texts for found in FOREIGN[wording].findall(text)}
    assert {"clinical": "Sensitivity", "agreement": "Positive agreement"}[wording] in texts[0]


def test_the_users_own_words_are_never_reworded():
    result = evaluate(
        ["model", "recall"],
        {"precision": ["model"] * 2, "truth": ["recall"] * 2},
        pos_label="model",
        wording="clinical",
    )
    text = render("text", result.analysis, Focus(title="Model recall"))
    assert all(part in text for part in ("Model recall\n", "Reference: model", "Test: recall", "“precision”", "truth"))


def test_ids_and_numbers_are_the_same_in_every_wording():
    def record(wording):
        result = evaluate_file(EXAMPLES / "synthetic-two-models.csv", wording=wording)
        data = json.loads(render("json", result.analysis, Focus()))
        return data["metrics"], data["counts"], data["comparison"]["ahead"], data["verdict"]["id"], list(data)

    assert record("ml") == record("clinical") == record("agreement")


def test_a_wording_for_one_result_leaves_other_threads_and_later_calls_alone():
    with worded("clinical"), ThreadPoolExecutor() as pool:
        assert (show(msg("Recall")), pool.submit(show, msg("Recall")).result()) == ("Sensitivity", "Recall")
    assert show(msg("Recall")) == "Recall"


def test_flags_and_ids_within_a_sentence_stay():
    with worded("clinical"):
        assert (
            show(msg("The model needs --model and recall.low>=0.9.")) == "The test needs --model and recall.low>=0.9."
        )


def test_a_term_within_another_bengali_word_stays():
    assert rewording.term_replacer("রিকল = সেনসিটিভিটি")("পরিকল্পনা, রিকলও") == "পরিকল্পনা, সেনসিটিভিটিও"
