"""Small files with known counts, and ways to open them."""

import io

import numpy as np
import openpyxl
import pytest
from scipy.special import expit
from sklearn.metrics import confusion_matrix

from confusion_gui.core.counts import Counts
from confusion_gui.core.plan import ImportPlan, Input
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.load import load

# Four different counts, so that any swap or transposition shows.
KNOWN = Counts(tp=3, fn=1, fp=2, tn=6)
# Whether each case is positive, whether it is predicted so, and the score behind that prediction.
CASES = [
    (0, 0, 0.11), (1, 1, 0.93), (0, 1, 0.62), (0, 0, 0.04), (1, 0, 0.35), (0, 0, 0.27),
    (1, 1, 0.81), (0, 0, 0.42), (0, 1, 0.77), (0, 0, 0.18), (1, 1, 0.66), (0, 0, 0.23),
]  # fmt: skip
KNOWN_AUC = 28 / 32  # 0.93 and 0.81 beat all 8 negatives, 0.66 beats 7 and 0.35 beats 5


def table(header, row, labels=("0", "1"), said=None, end="\n"):
    """In `row`: {a} and {p} are labels, {s} and {r} the two classes' scores, {c} the confidence and {i} a number."""
    said = said or labels
    rows = [
        row.format(
            a=labels[a],
            p=said[p],
            s=s,
            r=round(1 - s, 2),
            c=max(s, round(1 - s, 2)),
            i=i,
            f=i % 2,
            z=round(8 * s - 4, 2),
        )
        for i, (a, p, s) in enumerate(CASES, 1)
    ]
    return end.join([*([header] if header else []), *rows, ""])


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def plan_for(*contents, pasted=False, **settings):
    inputs = [
        Input(f"file{number}", content.encode() if isinstance(content, str) else content, pasted)
        for number, content in enumerate(contents, 1)
    ]
    return ImportPlan(inputs=tuple(inputs), **settings)


def read(*contents, **settings):
    return load(plan_for(*contents, **settings))


def refusal(*contents, **settings):
    with pytest.raises(Refusal) as caught:
        read(*contents, **settings)
    return caught.value


def auc(document):
    ranking = document.scores.ranking(mirrored=False)
    return (ranking.ordered_pairs + ranking.tied_pairs / 2) / (ranking.positives * ranking.negatives)


def assumed(document):
    return {assumption.id for assumption in document.source.assumptions}


def left_out(document):
    return {str(own.reason): (own.rows, own.lines) for own in document.source.left_out}


def named(cases):
    """A dictionary of cases as pytest parameters."""
    return [pytest.param(*(case if isinstance(case, tuple) else (case,)), id=name) for name, case in cases.items()]


def csv_of(columns):
    """A table from a dictionary of columns."""
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def counts_of(actual, predicted):
    """By scikit-learn, for labels of 0 and 1."""
    tn, fp, fn, tp = confusion_matrix(actual, predicted, labels=[0, 1]).ravel()
    return Counts(tp=tp, fn=fn, fp=fp, tn=tn)


def classifier(seed, size=120, skill=1.5, actual=None):
    """A truth, a probability and the labels that it gives."""
    chance = np.random.default_rng(seed)
    actual = (chance.random(size) < 0.4).astype(int) if actual is None else actual
    probability = expit(chance.normal((2 * actual - 1) * skill, 1.5)).round(4)
    return actual, probability, (probability >= 0.5).astype(int)


def unused(document):
    return {column.name: column.looks_like for column in document.source.unused}


def model_names(document):
    return [str(model.name) for model in document.cases.models]
