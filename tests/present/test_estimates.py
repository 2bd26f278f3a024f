import pytest

from confusion_gui.core import Counts, Options, analyse
from confusion_gui.present.estimates import basis_text, interval_text, sentence_for_paper, value_text
from tests.core.samples import card_of


@pytest.mark.parametrize(
    ("cells", "measure_id", "texts"),
    [
        ((1, 9, 2, 88), "recall", ("10.0%", "1 of 10", "95% CI 1.8–40.4%")),
        ((1, 9, 2, 88), "baseline_accuracy", ("90.0%", "90 of 100", "")),
        ((5, 51, 0, 29), "youden", ("0.0893", "", "95% CI −0.0381 to 0.193")),
        ((9, 4, 4, 10), "dor", ("5.63", "90 ÷ 16", "95% CI 1.09 to 28.9")),
        ((0, 4, 0, 6), "precision", ("undefined", "no case was predicted “ill”", "")),
        ((3, 1, 0, 2), "lr_pos", ("infinite", "there was no false alarm", "95% CI 0.826 to ∞")),
        ((10**12, 1, 0, 0), "recall", (">99.999%", "1,000,000,000,000 of 1,000,000,000,001", "95% CI >99.999%")),
    ],
)
def test_a_cards_value_basis_and_interval(cells, measure_id, texts):
    estimate = card_of(cells)[measure_id]
    assert (value_text(estimate), basis_text(estimate), interval_text(estimate, compact=True)) == texts


@pytest.mark.parametrize(
    ("cells", "family", "measure_id", "sentence"),
    [
        ((1, 9, 2, 88), "score", "recall", "Recall was 10.0% (1/10; 95% CI 1.8 to 40.4%, Wilson)"),
        ((15, 133, 0, 0), "classic", "recall", "Recall was 10.1% (15/148; 95% CI 5.8 to 16.2%, Clopper-Pearson)"),
        ((0, 4, 0, 6), "score", "precision", "Precision is undefined: no case was predicted “ill”."),
        ((3, 1, 0, 2), "classic", "dor", "Diagnostic odds ratio was infinite (95% CI: none for these counts, Woolf)"),
    ],
)
def test_the_sentence_for_a_paper(cells, family, measure_id, sentence):
    assert sentence_for_paper(card_of(cells, intervals=family)[measure_id]) == sentence


def test_a_sentence_for_a_paper_gives_the_setting_that_its_value_depends_on():
    analysis = analyse(Counts(tp=1, fn=9, fp=2, tn=88), Options(prevalence=0.005))
    assert "was 2.2% at a prevalence of 0.5% (95% CI" in sentence_for_paper(analysis["adjusted_ppv"])
    assert "was 11.6% with β = 2 (95% CI" in sentence_for_paper(analysis["f_beta"])
