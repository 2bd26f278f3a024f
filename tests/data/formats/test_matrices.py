"""Matrices among other text, with rates around them, or one for each model."""

# ruff: noqa: E501 (one sample to a line)

import json

import pytest

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.counts import Counts
from tests.data.formats.files import npy
from tests.data.support import KNOWN, named, read, refusal

EPOCHS = "".join(f"Epoch {n}: loss 0.{900 - n}, 32 batches\n" for n in range(300))
IN_LOG = (
    "Confusion Matrix:\n           Predicted:\n           no    yes \nActual no  : 6   2  \nActual yes : 1     3  \n"
)
STAMPED = "".join(f"2024-03-01 10:00:0{n},123 - INFO - {line}\n" for n, line in enumerate(IN_LOG.splitlines()))
ONE = {
    "in a log": f"Files tested: 12\nOverall Accuracy: 75.00%\n\n{IN_LOG}",
    "in a long log": f"{EPOCHS}{IN_LOG}Done in 3 s\n",
    "in a log with times": f"2024-03-01 09:59:00,001 - INFO - started\n{STAMPED}",
    "pandas' in a long log": f"{EPOCHS}Predicted  0  1\nActual\n0          6  2\n1          1  3\n{EPOCHS}",
    "accuracy margins": "Actual,no,yes,Total,Producer's\nno,6.0,2.0,8.0,75.0\nyes,1.0,3.0,4.0,75.0\nTotal,7,5,12,--\n"
    "User's,85.71,60.0,--,75.0\nF-score,0.8,0.67,--,--\n",
    "accuracies without totals": "Classified,no,yes,User's accuracy (%)\nno,6,1,85.7\nyes,2,3,60\n"
    "Producer's accuracy (%),75,75,\n",
    "anything after the totals": "Map,no,yes,Sum,UA\nno,6,1,7,0.86\nyes,2,3,5,0.6\nSum,8,4,12,\nPA,0.75,0.75,,\n",
    "one name on both margins": "Actual,no,yes,Accuracy\nno,6,2,75%\nyes,1,3,75%\nAccuracy,85.7%,60%,75%\n",
    "errors by class": "     Tool no  Tool yes  Error by class  Total Real\nno         6         2            0.25           8\n"
    "yes        1         3            0.25           4\nAccuracy = 0.75\n",
    "a map against its reference": "Map \\ Field,no,yes\nno,6,1\nyes,2,3\n",
    "labels listed twice": json.dumps({"cm": [[3, 1], [2, 6]], "labels": ["yes", "no"], "classes": ["yes", "no"]}),
}  # fmt: skip


@pytest.mark.parametrize("content", named(ONE))
def test_known_counts(content):
    assert read(content).counts == KNOWN


NUMBERED = ["Matrix 1", "Matrix 2"]
STACKS = {
    "a column of models": ("model,actual,pred_no,pred_yes\nold,no,6,2\nold,yes,1,3\nnew,no,8,0\nnew,yes,2,2\n", None),
    "names last": ("pred_no,pred_yes,actual,model\n6,2,no,old\n1,3,yes,old\n8,0,no,new\n2,2,yes,new\n", None),
    "a grand total": ("model,actual,0,1\nold,0,6,2\nold,1,1,3\nnew,0,8,0\nnew,1,2,2\nTotal,,17,7\n", None),
    "each name once": ("Classifier,Predicted,Reference,\n,,no,yes\nold,no,6,1\n,yes,2,3\nnew,no,8,2\n,yes,0,2\n", None),
    "numbered runs": ("seed,actual,0,1\n1,0,6,2\n1,1,1,3\n2,0,8,0\n2,1,2,2\n", ["seed 1", "seed 2"]),
    "titles": ("old\n,no,yes\nno,6,2\nyes,1,3\nAccuracy: 0.75\n\nnew\n,yes,no\nyes,2,2\nno,0,8\n", None),
    "corners": ("old,no,yes\nno,6,2\nyes,1,3\n\nnew,no,yes\nno,8,0\nyes,2,2\n", None),
    "arrays": ("Confusion matrix for old:\n[[6 2]\n [1 3]]\nf1 0.67\nConfusion matrix for new:\n[[8 0]\n [2 2]]\n", None),
    "json": (json.dumps({"old": [[6, 2], [1, 3]], "new": [[8, 0], [2, 2]]}), None),
    "bare": ("6 2\n1 3\n\n8 0\n2 2\n", NUMBERED),
    "npy": (npy([[[6, 2], [1, 3]], [[8, 0], [2, 2]]]), NUMBERED),
}  # fmt: skip


@pytest.mark.parametrize(("content", "names"), named(STACKS))
def test_matrices_with_the_same_actual_totals_are_models(content, names):
    document = read(content)
    assert [str(model.name) for model in document.cases.models] == (names or ["old", "new"])
    assert [card.counts for card in Analysis(document).models] == [KNOWN, Counts(tp=2, fn=2, fp=0, tn=8)]
    assert not document.cases.paired


def test_a_cell_of_a_stack_that_is_no_count_is_named():
    assert "“#REF!”" in str(refusal(STACKS["a column of models"][0].replace("8", "#REF!")))


def test_training_and_test_matrices_of_one_size_are_no_models():
    assert "several" in str(refusal("Train\n[[8 0]\n [0 4]]\nTest\n[[6 2]\n [1 3]]\n"))


def test_matrices_that_agree_the_other_way_round_say_what_would_settle_it():
    content = "[[6 1]\n [2 3]]\n[[8 2]\n [0 2]]\n"
    assert refusal(content).settings == ("rows_are",)
    assert read(content, rows_are="predicted").counts == KNOWN
