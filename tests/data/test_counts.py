"""Matrices and named counts."""

# ruff: noqa: E501 (one sample to a line)

import pandas as pd
import pytest

from confusion_gui.core.counts import Counts
from confusion_gui.data.load import load
from confusion_gui.data.rows import left_out_rows
from tests.data.support import assumed, named, read, refusal

COUNTS = Counts(tp=20, fn=10, fp=5, tn=65)

MATRICES = {
    "bare": "65,5\n10,20\n",
    "bare with spaces": "  65    5\n  10   20",
    "savetxt": "6.500000000000000000e+01 5.000000000000000000e+00\n1.000000000000000000e+01 2.000000000000000000e+01\n",
    "bare with margins": "65,5,70\n10,20,30\n75,25,100\n",
    "bare with a column of totals": "65,5,70\n10,20,30\n",
    "bare under a title": "Confusion matrix\n65 5\n10 20\nAccuracy: 0.85\n",
    "numpy under a caption": "Matrix (rows=predicted, cols=true):\n[[65 10]\n [ 5 20]]",
    "numpy with its labels": "Labels: [1 0]\n[[20 10]\n [ 5 65]]",
    "R without names": "     [,1] [,2]\n[1,]   65    5\n[2,]   10   20\n",
    "a caption with a comma": "Predicted in rows, actual in columns\n65,10\n5,20\n",
    "a caption with the sides last": "Actual in rows; predicted in columns\n,0,1\n0,65,5\n1,10,20\n",
    "a caption with brackets": "Predicted (rows) by actual (columns)\n,0,1\n0,65,10\n1,5,20\n",
    "results against states": ",Present,Absent\nPositive,20,5\nNegative,10,65\n",
    "states against results": ",Positive,Negative\nSick,20,10\nWell,5,65\n",
    "clinical initials": ",D+,D-\nT+,20,5\nT-,10,65\n",
    "margins first": ",Total,0,1\nTotal,100,75,25\n0,70,65,5\n1,30,10,20\n",
    "tags after the counts": "20 (TP),5 (FP)\n10 (FN),65 (TN)\n",
    "numpy": "[[65  5]\n [10 20]]",
    "numpy repr": "array([[65,  5],\n       [10, 20]], dtype=int64)",
    "tensor": "tensor([[65.,  5.],\n        [10., 20.]])",
    "list": "[[65, 5], [10, 20]]",
    "json": '{"accuracy": 0.85, "confusion_matrix": [[65, 5], [10, 20]]}',
    "json with labels": '{"labels": ["spam", "ham"], "matrix": [[20, 10], [5, 65]]}',
    "after a report": "      precision  recall  f1-score  support\n   0   0.87   0.93   0.90   70\n   1   0.80   0.67   0.73   30\n\n[[65  5]\n [10 20]]\n",
    "pandas": ",0,1\n0,65,5\n1,10,20\n",
    "pandas without index": "0,1\n65,5\n10,20\n",
    "pandas saved twice": ",Actual,0,1\n0,0,65,5\n1,1,10,20\n",
    "column names only": "Predicted yes,Predicted no\n20,10\n5,65\n",
    "numbered rows": ",Actual yes,Actual no\n0,20,5\n1,10,65\n",
    "numbered rows under other numbers": ",1,2\n0,65,5\n1,10,20\n",
    "numbered columns": ",0,1\nham,65,5\nspam,10,20\n",
    "Wikipedia": ",Condition positive,Condition negative\nTest outcome positive,20,5\nTest outcome negative,10,65\n",
    "row names last": "Predicted no,Predicted yes,Actual\n65,5,no\n10,20,yes\n",
    "with remarks": ",note,no,yes\nno,checked,65,5\nyes,checked,10,20\n",
    "totals in part": ",no,yes\nno,65,5\nyes,10,20\nTotal,,25\n",
    "initials": ",A_no,A_yes,\nP_no,65,10,\nP_yes,5,20,\n",
    "classes that sound like a side": ",Test negative,Test positive\nTest negative,65,5\nTest positive,10,20\n",
    "booleans": "Run of 3 March\n\tPredicted False\tPredicted True\nActual True\t10\t20\nActual False\t65\t5\n",
    "printed booleans": "                 Actual True  Actual False\nPredicted True            20             5\nPredicted False           10            65\n",
    "row names only": "yes,20,10\nno,5,65\n",
    "sides in another order": ",yes,no\nno,5,65\nyes,20,10\n",
    "prefixes": ",Pred_0,Pred_1\nTrue_0,65,5\nTrue_1,10,20\n",
    "prefixes in rows of predictions": ",Actual: Yes,Actual: No\nPredicted: Yes,20,5\nPredicted: No,10,65\n",
    "prefix on one side": "actual,pred_0,pred_1\n0,65,5\n1,10,20\n",
    "prefixes that share a letter": ",Predicted Normal,Predicted Nodule\nActual Normal,65,5\nActual Nodule,10,20\n",
    "suffixes": ",Yes (actual),No (actual)\nYes (predicted),20,5\nNo (predicted),10,65\n",
    "true as a prefix": ",True Positive,True Negative\nPredicted Positive,20,5\nPredicted Negative,10,65\n",
    "R's X": '"","X0","X1"\n"0",65,5\n"1",10,20\n',
    "Bengali": ",বাস্তব হ্যাঁ,বাস্তব না\nপ্রেডিক্টেড হ্যাঁ,২০,৫\nপ্রেডিক্টেড না,১০,৬৫\n",
    "Chinese": ",实际阳性,实际阴性\n预测阳性,20,5\n预测阴性,10,65\n",
    "an unknown language": ",Ennuste 0,Ennuste 1\nTodellinen 0,65,5\nTodellinen 1,10,20\n",
    "clinical": ",Disease present,Disease absent,Total\nTest positive,20,5,25\nTest negative,10,65,75\nTotal,30,70,100\n",
    "clinical with signs": ",Test +,Test -\nDisease +,20,10\nDisease -,5,65\n",
    "clinical with a negation": ",Disease,No disease\nTest positive,20,5\nTest negative,10,65\n",
    "clinical the other way round": ",Cancer,No cancer\nPositive test,20,5\nNegative test,10,65\n",
    "corner": "Predicted,0,1\n0,65,10\n1,5,20\n",
    "split corner": "Predicted \\ Actual,0,1\n0,65,10\n1,5,20\n",
    "corner with arrows": "Actual → / Predicted ↓,0,1\n0,65,10\n1,5,20\n",
    "captions": ",,Actual,\n,,Yes,No\nPredicted,Yes,20,5\n,No,10,65\n",
    "caption in a title": "rows = predicted; columns = actual\n,0,1\n0,65,10\n1,5,20\n",
    "a title is no caption": "Predicted results on the test set\n,0,1\n0,65,5\n1,10,20\n",
    "unnamed margins": ",no,yes,\nno,65,5,70\nyes,10,20,30\n,75,25,100\n",
    "pivot table": "Count of id,Column Labels,,\nRow Labels,0,1,Grand Total\n0,65,5,70\n1,10,20,30\nGrand Total,75,25,100\n",
    "with shares beside": ",no,yes\nno,65 (92.9%),5 (7.1%)\nyes,10 (33.3%),20 (66.7%)\n",
    "with outcomes beside": ",Predicted no,Predicted yes\nActual no,TN = 65,FP = 5\nActual yes,FN = 10,TP = 20\n",
    "randomForest": '"","no","yes","class.error"\n"no",65,5,0.0714\n"yes",10,20,0.3333\n',
    "RapidMiner": "\ttrue no\ttrue yes\tclass precision\npred. no\t65\t10\t86.67%\npred. yes\t5\t20\t80.00%\nclass recall\t92.86%\t66.67%\t\n",
    "SPSS": "Classification Table,,,,\n,,Predicted,,\nObserved,,No,Yes,Percentage Correct\ndefault,No,65,5,92.9\n,Yes,10,20,66.7\nOverall Percentage,,,,85.0\n",
    "printed crosstab": "Actual      0   1\nPredicted        \n0          65  10\n1           5  20\n",
    "printed data frame": "          Predicted 0  Predicted 1\nActual 0           65            5\nActual 1           10           20\n",
    "printed R table": "    actual\npred  0  1\n   0 65 10\n   1  5 20\n",
    "printed R table without names": "     \n       no yes\n  no   65   5\n  yes  10  20\n",
    "printed R matrix": "     [,1] [,2]\n[1,]   65    5\n[2,]   10   20\n",
    "printed by caret": "Confusion Matrix and Statistics\n\n          Reference\nPrediction no yes\n       no  65  10\n       yes  5  20\n\n               Accuracy : 0.85\n                 95% CI : (0.76, 0.91)\n    No Information Rate : 0.7\n                  Kappa : 0.625\n",
    "printed by Weka": "=== Confusion Matrix ===\n\n  a  b   <-- classified as\n 65  5 |  a = tested_negative\n 10 20 |  b = tested_positive\n",
    "printed by Stata": "           |       predicted\n    actual |         0          1 |     Total\n-----------+----------------------+----------\n         0 |        65          5 |        70\n         1 |        10         20 |        30\n-----------+----------------------+----------\n     Total |        75         25 |       100\n",
    "markdown": "| | Predicted spam | Predicted not spam |\n|---|---|---|\n| **Actual spam** | 20 | 10 |\n| **Actual not spam** | 5 | 65 |\n",
    "json by class": '{"Actual no": {"Predicted no": 65, "Predicted yes": 5}, "Actual yes": {"Predicted no": 10, "Predicted yes": 20}}',
}  # fmt: skip

NAMED = {
    "across": "TN,FP,FN,TP\n65,5,10,20\n",
    "spelled out": "True Positives;False Positives;True Negatives;False Negatives\n20;5;65;10\n",
    "among measures": "accuracy,tp_rate,tp,fp,tn,fn\n0.85,0.67,20.0,5.0,65.0,10.0\n",
    "down": "Metric,Value\nTP,20\nFP,5\nTN,65\nFN,10\nAccuracy,0.85\n",
    "down without a header": "True Positive (TP),20\nFalse Positive (FP),5\nTrue Negative (TN),65\nFalse Negative (FN),10\n",
    "down with shares": "outcome,n,percent\nTP,20,20\nFP,5,5\nTN,65,65\nFN,10,10\n",
    "with colons": "True positives: 20\nFalse positives: 5\nTrue negatives: 65\nFalse negatives: 10\n",
    "on one line": "TP=20, FP=5, TN=65, FN=10",
    "with spaces": "TP 20 FN 10 FP 5 TN 65",
    "among margins": "n=100,Predicted NO,Predicted YES,\nActual NO,TN = 65,FP = 5,070\nActual YES,FN = 10,TP = 20,030\n",
    "under their names": "True Positive,False Positive\n20,5\nFalse Negative,True Negative\n10,65\n",
    "two by two": "TP,20,FN,10\nFP,5,TN,65\n",
    "json": '{"tp": 20, "fp": 5, "tn": 65, "fn": 10}',
    "nested json": '{"model": "a", "counts": {"truePositives": 20, "falsePositives": 5, "trueNegatives": 65, "falseNegatives": 10}}',
    "python": "{'TP': 20, 'FP': 5, 'TN': 65, 'FN': 10}",
    "Spanish": "VP,FP,VN,FN\n20,5,65,10\n",
}  # fmt: skip


@pytest.mark.parametrize("content", named(MATRICES) + named(NAMED))
def test_known_counts(content):
    document = read(content)
    assert (document.counts, len(document.cases.labels), len(document.cases.models)) == (COUNTS, 2, 1)
    assert load(document.source.choices.guessed).counts == COUNTS


@pytest.mark.parametrize(
    ("content", "corner"),
    [("20\t10\n5\t65", "top left"), ("20 10\n5 65", "top left"), ("[[65, 5], [10, 20]]", "bottom right")],
)
def test_a_paste_says_which_corner_became_tp(content, corner):
    document = read(content, pasted=True)
    assert document.counts == COUNTS
    assert corner in next(str(own.text) for own in document.source.assumptions if own.id == "orientation")


def test_orientation_and_positive_class_can_be_changed():
    assert read("65,5\n10,20", rows_are="predicted").counts == COUNTS.transposed()
    assert read("65,5\n10,20", positive="0").counts == COUNTS.swapped()


def test_thousands():
    assert read('"65,000","5,000"\n"10,000",20\n').counts == Counts(tp=20, fn=10_000, fp=5_000, tn=65_000)
    assert read("65,000\t5,000\n10,000\t20\n").counts == Counts(tp=20, fn=10_000, fp=5_000, tn=65_000)


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (",AML,CML,ALL\nAML,5,1,0\nCML,0,7,2\nALL,1,0,9\n", ("ALL", "AML", "CML")),
        (",a,b,c\na,5,1,0\nb,0,7,0\nc,0,0,0\n", ("a", "b", "c")),
        (",a,b,c\na,1,1,2\nb,1,1,2\nc,2,2,4\n", ("a", "b", "c")),
        ("actual,a,b\na,5,1\nb,0,7\nc,2,\n", ("a", "b", "c")),
        (",Pred a,Pred b,Pred support\nTrue a,5,1,0\nTrue b,0,7,2\nTrue support,1,0,9\n", ("a", "b", "support")),
        (",Pred AML,Pred CML,Pred ALL\nTrue AML,5,1,0\nTrue CML,0,7,2\nTrue ALL,1,0,9\n", ("ALL", "AML", "CML")),
        (",Pred yes,Pred no,Total\nActual no,0,3,3\nActual yes,1,55,56\n", ("no", "yes")),
        ("actual,0\n0,98\n1,2\n", ("0", "1")),
        (",correct,error\ncorrect,5,1\nerror,2,3\n", ("correct", "error")),
        ("[[1 1 2]\n [1 1 2]\n [2 2 4]]", ("0", "1", "2")),
    ],
)
def test_no_class_is_taken_for_a_margin_or_dropped(content, labels):
    assert read(content).cases.labels == labels


@pytest.mark.parametrize(
    "content", ["actual,predicted\n1,0\n0,1\n", ",true,pred\n0,1,0\n1,0,1\n", "id,y,pred\n1,3,3\n2,5,3\n3,3,5\n"]
)
def test_a_few_rows_of_cases_are_no_matrix(content):
    assert read(content).source.layout == "rows"


REFUSED = {
    "shares": ("0.93,0.07\n0.33,0.67\n", "shares"),
    "shares with decimal commas": (";0;1\n0;0,93;0,07\n1;0,33;0,67\n", "shares"),
    "a perfect model's shares": ("[[1. 0.]\n [0. 1.]]", "shares"),
    "percentages": (",no,yes\nno,93%,7%\nyes,33%,67%\n", "percentages"),
    "named shares": ("TP,FN,FP,TN\n0.2,0.1,0.05,0.65\n", "shares"),
    "negative": (",0,1\n0,65,-5\n1,10,20\n", "negative"),
    "named and negative": ("TP=20 FN=-10 FP=5 TN=65", "negative"),
    "unreadable": (",no,yes\nno,65,#REF!\nyes,10,20\n", "#REF!"),
    "four numbers": ("20 10 5 65", "which is which"),
    "too large": ("65,5\n10,2000000000000\n", "at most"),
    "stacked": (",0,1\n0,65,5\n1,10,20\n\n,0,1\n0,60,9\n1,11,20\n", "several"),
    "stacked under one header": ("fold,actual,0,1\n1,0,65,5\n1,1,10,20\n2,0,60,9\n2,1,11,20\n", "several"),
    "stacked with other classes": (",0,1\n0,65,5\n1,10,20\n\n,a,b\na,60,9\nb,11,20\n", "several"),
    "side by side": (",0,1,,,0,1\n0,65,5,,0,60,9\n1,10,20,,1,11,20\n", "several"),
    "bare and titled": ("Train\n65 5\n10 20\nTest\n60 9\n11 20\n", "several"),
    "bare with a gap": ("65 5\n10 20\n\n60 9\n11 20\n", "several"),
    "two arrays": ("[[65 5]\n [10 20]]\n[[60 9]\n [11 20]]\n", "several"),
    "named twice": ("TP: 1\nFP: 2\nFN: 3\nTN: 4\nTP: 5\nFP: 6\nFN: 7\nTN: 8\n", "several"),
    "three of four": ("TP,FP,FN\n20,5,10\n", "TN"),
    "abridged": ("[[1 0 ... 0 0]\n [0 1 ... 0 0]\n ...\n [0 0 ... 0 1]]", "left out"),
    "wrong totals": (",no,yes,Total\nno,65,5,71\nyes,10,20,30\n", "add up"),
    "wrong totals on both sides": (",no,yes,Total\nno,65,5,70\nyes,10,20,30\nTotal,75,26,101\n", "add up"),
    "sides that do not match": (",Predicted 0,Predicted 1\nActual cat,65,5\nActual dog,10,20\n", "cannot be matched"),
}


@pytest.mark.parametrize(("content", "cause"), named(REFUSED))
def test_refused_with_the_cause(content, cause):
    assert cause in str(refusal(content))


@pytest.mark.parametrize(
    "content",
    [
        "model,TP,FN,FP,TN\nsvm,20,10,5,65\ntree,1,2,3,4\nTotal,21,12,8,69\n",
        ",svm,tree\nTP,20,1\nFN,10,2\nFP,5,3\nTN,65,4\n",
        '{"svm": {"tp": 20, "fn": 10, "fp": 5, "tn": 65}, "tree": {"tp": 1, "fn": 2, "fp": 3, "tn": 4}}',
    ],
)
def test_one_set_of_counts_for_each_model(content):
    document = read(content)
    assert [model.name for model in document.cases.models] == ["svm", "tree"]
    assert [document.counts_of(0), document.counts_of(1)] == [COUNTS, Counts(tp=1, fn=2, fp=3, tn=4)]
    assert not document.cases.paired


def test_a_model_without_counts_is_listed_as_left_out():
    page = left_out_rows(read("model,TP,FN,FP,TN\nsvm,20,10,5,65\ntree,,,,\n"))
    assert (page.lines, page.rows[0][0], str(page.reasons[0])) == ((3,), "tree", "no count")


@pytest.mark.parametrize(("second", "last"), [("4", "3,4,21"), ("5", "1,0,7")], ids=["largest", "sums one side"])
def test_a_class_named_all_is_no_margin(second, last):
    assert read(f",AML,CML,ALL\nAML,2,1,2\nCML,1,2,{second}\nALL,{last}\n").cases.labels == ("ALL", "AML", "CML")


def test_totals_on_both_sides_must_add_up():
    assert "add up" in str(refusal(",0,1,Total\n0,65,5,71\n1,10,20,30\nTotal,75,25,100\n"))
    assert len(read(",none,part,total\nnone,9,1,0\npart,1,8,1\ntotal,0,1,9\n").cases.labels) == 3


def test_whole_percentages_are_told_by_their_title():
    assert "percentages" in str(refusal("Confusion matrix (%)\n,0,1\n0,90,10\n1,20,80\n"))
    assert read("Confusion matrix\n,0,1\n0,90,10\n1,20,80\n").counts.tp == 80


def test_counts_have_no_groups():
    assert refusal("65,5\n10,20\n", group="site").settings == ("group",)


@pytest.mark.parametrize("first", ["actual", "predicted"])
@pytest.mark.parametrize("method", ["value_counts", "size"])
def test_counts_of_pairs_as_pandas_prints_them(first, method):
    frame = pd.DataFrame([(1, 1)] * 20 + [(1, 0)] * 10 + [(0, 1)] * 5 + [(0, 0)] * 65, columns=["actual", "predicted"])
    order = sorted(frame.columns, key=lambda name: name != first)
    series = frame.value_counts(order) if method == "value_counts" else frame.groupby(order).size()
    assert read(str(series)).counts == COUNTS


@pytest.mark.parametrize("cell", ["", "NaN", "0"])
def test_a_gap_in_a_matrix_is_said_to_be_taken_as_zero(cell):
    document = read(f",Predicted no,Predicted yes\nActual no,65,{cell}\nActual yes,10,20\n")
    assert document.counts == Counts(tp=20, fn=10, fp=0, tn=65)
    assert ("empty_cells" in assumed(document)) == (cell != "0")


def test_named_counts_of_the_test_rows_are_on_show():
    assert read("split,tp,fn,fp,tn\ntrain,10,0,0,90\nval,4,0,1,9\ntest,3,1,2,6\n").counts.total == 12


@pytest.mark.parametrize(
    "cells",
    [
        "cm_00,cm_01,cm_10,cm_11",
        "cm[0][0],cm[0][1],cm[1][0],cm[1][1]",
        "no_pred_no,no_pred_yes,yes_pred_no,yes_pred_yes",
    ],
)
def test_a_matrix_on_each_row(cells):
    document = read(f"model,{cells},accuracy\nold,6,2,1,3,0.75\nnew,7,1,0,4,0.92\n")
    assert [str(model.name) for model in document.cases.models] == ["old", "new"]
    assert (document.counts, document.counts_of(1)) == (Counts(tp=3, fn=1, fp=2, tn=6), Counts(tp=4, fn=0, fp=1, tn=7))
