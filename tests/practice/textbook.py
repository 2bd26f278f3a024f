"""The measures as a textbook gives them, apart from the product's registry."""

from fractions import Fraction

NAMES = {
    "accuracy": "accuracy",
    "precision": "precision",
    "recall": "recall",
    "specificity": "specificity",
    "npv": "negative predictive value",
    "f1": "F1",
    "fnr": "miss rate",
    "fpr": "false alarm rate",
    "fdr": "false discovery rate",
    "prevalence": "prevalence",
}


def measures(tp, fn, fp, tn):
    total = tp + fn + fp + tn
    return {
        "accuracy": Fraction(tp + tn, total),
        "precision": Fraction(tp, tp + fp),
        "recall": Fraction(tp, tp + fn),
        "specificity": Fraction(tn, tn + fp),
        "npv": Fraction(tn, tn + fn),
        "f1": Fraction(2 * tp, 2 * tp + fp + fn),
        "fnr": Fraction(fn, tp + fn),
        "fpr": Fraction(fp, tn + fp),
        "fdr": Fraction(fp, tp + fp),
        "prevalence": Fraction(tp + fn, total),
    }


def written(value, way):
    """In one of five ways, by number."""
    forms = (str(value), f"{float(value):.2f}", f"{float(value):.0%}", f"{float(value):.1%}")
    in_bengali = forms[2].translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯"))
    return (*forms, in_bengali)[way % 5]
