"""The cells, totals and rates that several formulas share."""

from confusion_gui.core.counts import Cell
from confusion_gui.core.formula import Constant, Term, Variable
from confusion_gui.core.measures.measure import Total
from confusion_gui.core.message import msg

TP, FN, FP, TN = (Variable(cell, cell.name) for cell in Cell)
ONE, TWO = Constant(1), Constant(2)

CASES = Total(TP + FN + FP + TN, msg("there are no cases"))
POSITIVES = Total(TP + FN, msg("no case is actually “{positive}”"))
NEGATIVES = Total(FP + TN, msg("no case is actually “{negative}”"))
FLAGGED = Total(TP + FP, msg("no case was predicted “{positive}”"))
CLEARED = Total(FN + TN, msg("no case was predicted “{negative}”"))
MARGINS = (POSITIVES, NEGATIVES, FLAGGED, CLEARED)

ACCURACY = (TP + TN) / CASES.formula
RECALL = TP / POSITIVES.formula
MISS_RATE = FN / POSITIVES.formula
SPECIFICITY = TN / NEGATIVES.formula
FALSE_ALARM_RATE = FP / NEGATIVES.formula
PRECISION = TP / FLAGGED.formula

accuracy = Term(msg("Accuracy"), ACCURACY)
recall = Term(msg("Recall"), RECALL)
miss_rate = Term(msg("Miss rate"), MISS_RATE)
specificity = Term(msg("Specificity"), SPECIFICITY)
false_alarm_rate = Term(msg("False alarm rate"), FALSE_ALARM_RATE)
precision = Term(msg("Precision"), PRECISION)
