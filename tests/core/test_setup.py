from fractions import Fraction

import pytest

from confusion_gui.core import Counts, Refusal
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.scores import Target
from confusion_gui.data.load import load

RECALL = Target("recall", Fraction(3, 4))


def read(text):
    return load(ImportPlan(inputs=(Input("rows.csv", text.encode()),)))


def scored(positives, negatives):
    rows = [*(f"1,{score}" for score in positives), *(f"0,{score}" for score in negatives)]
    return read("\n".join(["actual,probability", *rows]))


def test_a_target_is_met_afresh_on_reloaded_rows():
    before = scored([0.9, 0.8, 0.7, 0.1], [0.2, 0.3])
    before = before.with_threshold(before.scores, RECALL)
    after = scored([0.9, 0.45, 0.4, 0.1], [0.2, 0.3]).continuing(before)
    assert before.counts == after.counts == Counts(tp=3, fn=1, fp=0, tn=2)
    assert after.threshold.value <= 0.4 < before.threshold.value


def test_a_target_that_reloaded_rows_cannot_meet_is_not_claimed():
    target = Target("precision", Fraction(1))
    before, worse = scored([0.9], [0.2]), scored([0.3], [0.8])
    after = worse.continuing(before.with_threshold(before.scores, target))
    assert after.threshold.value == 0.5
    assert "no threshold meets the target" in str(after.threshold.origin)
    with pytest.raises(Refusal):
        worse.with_threshold(worse.scores, target)


def test_choices_follow_their_names_when_columns_move():
    rows = "\n1,1,0,1\n0,0,0,1\n"
    before = read("actual,pred_a,pred_b,pred_c" + rows).with_model(1).with_rival(2).with_positive(0).with_label(0, "x")
    after = read("actual,pred_b,pred_c,pred_a" + rows).continuing(before)
    assert (after.model, after.rival, after.names) == (0, 1, ("x", "1"))


def test_choices_about_other_classes_do_not_carry_over():
    before = read("actual,predicted\nill,ill\nwell,ill\nwell,well\n").with_label(0, "1").pinned()
    after = read("actual,predicted\n1,1\n0,1\n").continuing(before)
    assert (after.names, after.pins) == (("1", "0"), ())
