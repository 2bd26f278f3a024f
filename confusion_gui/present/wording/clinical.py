"""The clinical wording: a test against a reference standard."""

from confusion_gui.core.message import msg

TERMS = msg(
    "model = test; models = tests; classifier = test; a classifier or a test = a test; "
    "the model to test it against = the test to compare it with; be tested against = be compared with; "
    "recall = sensitivity; recalls = sensitivities; "
    "precision = PPV; precisions = PPVs; macro recall = mean sensitivity; macro precision = mean PPV; "
    "threshold = cut-off; thresholds = cut-offs; truth = reference standard; "
    "actually “*” = “*” by the reference standard; "
    "actual = reference; an actual = a reference; prediction = test result; predictions = test results; "
    "predicted = test; predicted label = test result; predicted labels = test results; predicted class = test result; "
    "predicted “*” = classed as “*”; predicted to be a class = put in a class; "
    "never predicted = never the test result; ever predicted = ever the test result; "
    "is predicted = is the test result; "
    "are predicted = the test gives; predicts = classes; predict = give; "
    "predicted classes = test results; the predicted ones = the test results; the predicted one = the test result; "
    "false alarm = false positive; false alarms = false positives; "
    "an alarm = a positive result; alarm = positive result; alarms = positive results"
)

REWRITTEN = {
    "A case was predicted {rule}": msg("The test result was {rule}"),
    "Of {total} cases, {positives} were actually “{positive}” and {negatives} “{negative}”.": msg(
        "Of {total} cases, the reference standard classed {positives} as “{positive}” and {negatives} as “{negative}”."
    ),
    "Actual": msg("Reference standard"),
    "Predicted": msg("Test"),
    "Actually {name}": msg("Reference: {name}"),
    "Predicted {name}": msg("Test: {name}"),
    "Confusion matrix report": msg("Diagnostic accuracy report"),
    "sensitivity, true positive rate": msg("true positive rate"),
    "positive predictive value, PPV": msg("positive predictive value"),
    "NPV": msg("negative predictive value"),
    "false negative rate": msg("miss rate"),
    "false positive rate, fall-out": msg("1 − specificity"),
    "false alarm": msg("wrongly flagged"),
    "Exchange actual and predicted": msg("Exchange the test and the reference standard"),
    "no case is, or was predicted, “{positive}”": msg("no case is “{positive}” by the test or the reference standard"),
    "Of the cases predicted “{positive}”, how many really are?": msg(
        "Of the cases that the test calls “{positive}”, how many does the reference standard confirm?"
    ),
    "Of the cases predicted “{negative}”, how many really are?": msg(
        "Of the cases that the test calls “{negative}”, how many does the reference standard confirm?"
    ),
    "a false alarm is costly, as when a spam filter hides real mail.": msg(
        "a positive result leads to treatment, or to a risky further test."
    ),
}
