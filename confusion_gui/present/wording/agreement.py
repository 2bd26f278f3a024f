"""The wording of agreement: two raters or methods, neither of which is the truth, so that nothing is right or wrong."""

from confusion_gui.core.message import msg, msg_forms

TERMS = msg(
    "the model = rater B; model = rater; models = raters; classifier = rater; the truth = rater A; truth = rater A; "
    "recall = positive agreement; recalls = positive agreements; specificity = negative agreement; "
    "precision = agreement on flagged cases; a precision = an agreement on flagged cases; "
    "precisions = agreements on flagged cases; precision-recall = flagged-case agreement; "
    "accuracy = overall agreement; balanced accuracy = balanced agreement; "
    "actually “*” = “*” for rater A; predicted “*” = “*” for rater B; "
    "cases predicted “*” = cases that rater B calls “*”; "
    "actually = by rater A; actual = rater A’s; the actual = rater A’s; an actual = a first; no actual = no first; "
    "predicted = rater B’s; the predicted = rater B’s; no predicted = no second; "
    "never predicted = never given by rater B; ever predicted = ever given by rater B; "
    "is predicted = is given by rater B; are predicted = rater B gives; "
    "prediction = second rating; predictions = second ratings; predicts = rates; predict = give; "
    "error = disagreement; errors = disagreements; an error = a disagreement; "
    "false alarm = B-only positive; false alarms = B-only positives; "
    "a miss = an A-only positive; are misses = are A-only positives; few misses = few A-only positives; "
    "misses and = A-only positives and; right answers = agreements; "
    "misses are = A-only positives are; per miss = per A-only positive; "
    "alarm = positive from rater B; an alarm = a positive from rater B; alarms = positives from rater B; "
    "are false = are not rater A’s; is false = is not rater A’s; "
    "are wrong = are not rater A’s; is wrong = is not rater A’s; "
    "finds = agrees on; and clears = and on; is the answer “*” right = does rater A share the answer “*”; "
    "a case’s actual class = rater A’s label; case’s predicted class = case’s second rating; "
    "actual totals = totals for rater A; actual × predicted = A × B; actual² = A²; predicted² = B²; "
    "actual in rows = rater A in rows; predicted in rows = rater B in rows; truth file = file of rater A; "
    "open the truth = open rater A’s file; the predicted ones = rater B’s; squared error = squared error; "
    "squared errors = squared errors; predictive values = agreements on flagged and cleared cases; "
    "guessing = chance; guessing scores = chance gives; rightly answering = agreeing on; "
    "false omission rate = disagreement on cleared cases; false discovery rate = disagreement on flagged cases; "
    "true classes = rater A’s classes; the model to = the rater to; the model or = the rater or; "
    "all wrong = all disagreements; were wrong = were disagreements; as wrong = as disagreements"
)

_SHARED = msg("agreement on {right} of {cases}")
_NOT_SHARED = msg("disagreement on {errors} of {cases}")

REWRITTEN = {
    "A case was predicted {rule}": msg("Rater B’s label was {rule}"),
    "Of {total} cases, {positives} were actually “{positive}” and {negatives} “{negative}”.": msg(
        "Of {total} cases, rater A called {positives} “{positive}” and {negatives} “{negative}”."
    ),
    "Actual": msg("Rater A"),
    "Predicted": msg("Rater B"),
    "Actually {name}": msg("Rater A: {name}"),
    "Predicted {name}": msg("Rater B: {name}"),
    "Confusion matrix report": msg("Agreement report"),
    "Exchange actual and predicted": msg("Exchange the two raters"),
    "Blue is right and orange is wrong, shaded by {shading}.": msg(
        "Blue is agreement and orange disagreement, shaded by {shading}."
    ),
    "Results that are right": msg("Ratings that rater A shares"),
    "Positive result (PPV)": msg("Rater B’s positives"),
    "Negative result (NPV)": msg("Rater B’s negatives"),
    "There is no paired test: nothing says which cases each model got right.": msg(
        "There is no paired test: nothing says on which cases each agrees with rater A."
    ),
    "“{leader}” is better than “{other}”: ahead on {won}.": msg(
        "“{leader}” is closer to rater A than “{other}” is: ahead on {won}."
    ),
    "“{leader}” is better than “{other}”: ahead on {won}, and not shown to be behind on {level}.": msg(
        "“{leader}” is closer to rater A than “{other}” is: ahead on {won}, and not shown to be behind on {level}."
    ),
    # The cells
    "True positive": msg("Both positive"),
    "False negative": msg("Only A positive"),
    "False positive": msg("Only B positive"),
    "True negative": msg("Both negative"),
    "found": msg("both"),
    "missed": msg("only A"),
    "false alarm": msg("only B"),
    "cleared": msg("neither"),
    "Where positive means ill, this is someone who is ill and is sent for treatment.": msg("The raters agree here."),
    "Where positive means ill, this is someone who is well and is rightly reassured.": msg("The raters agree here."),
    "Where positive means ill, this is someone who is ill but is told that all is well: a type II error.": msg(
        "The raters differ here, and the table cannot say which is right."
    ),
    "Where positive means ill, this is someone who is well but faces worry and further tests: a type I error.": msg(
        "The raters differ here, and the table cannot say which is right."
    ),
    # The measures
    "share correct": msg("overall percent agreement, OPA"),
    "sensitivity, true positive rate": msg("positive percent agreement, PPA"),
    "true negative rate": msg("negative percent agreement, NPA"),
    "false negative rate": msg("1 − PPA"),
    "false positive rate, fall-out": msg("1 − NPA"),
    "positive predictive value, PPV": msg("PPA with the raters exchanged"),
    "NPV": msg("NPA with the raters exchanged"),
    "FDR": msg("1 − PPA, with the raters exchanged"),
    "FOR": msg("1 − NPA, with the raters exchanged"),
    "PPV at a given prevalence": msg("PPA with the raters exchanged, at a given prevalence"),
    "NPV at a given prevalence": msg("NPA with the raters exchanged, at a given prevalence"),
    "At a prevalence of {prevalence}, PPV is {ppv} and NPV {npv}": msg(
        "At a prevalence of {prevalence}, rater A shares {ppv} of rater B’s positives and {npv} of the negatives"
    ),
    "Of {crowd} who test positive, about {of_crowd} would really be “{positive}”.": msg(
        "Of {crowd} that rater B calls “{positive}”, rater A would agree on about {of_crowd}."
    ),
    "Of {crowd} who test negative, about {rest_of_crowd} would still be “{positive}”.": msg(
        "Of {crowd} of rater B’s negatives, rater A would call about {rest_of_crowd} “{positive}”."
    ),
    "How often is the model right?": msg("How often do the raters agree?"),
    "Does it recognise each class?": msg("Does rater B share rater A’s labels?"),
    "Can its answer be trusted?": msg("Does rater A share rater B’s labels?"),
    "How good is it, in one number?": msg("How well do they agree, in one number?"),
    "Of all the cases, how many did the model get right?": msg("Of all the cases, on how many do the raters agree?"),
    "There is {n} case. The model got {right} right and {wrong} wrong.": msg_forms(
        "There is {n} case. The raters agree on {right} and differ on {wrong}.",
        "There are {n} cases. The raters agree on {right} and differ on {wrong}.",
    ),
    "How often would the model be right if both classes were equally common?": msg(
        "How often would the raters agree if each class were equally common?"
    ),
    "How often would the model be right if all classes were equally common?": msg(
        "How often would the raters agree if each class were equally common?"
    ),
    "Of the cases that are actually “{positive}”, how many did the model find?": msg(
        "Of the cases that rater A calls “{positive}”, on how many does rater B agree?"
    ),
    "Of the cases that are actually “{positive}”, how many did the model miss?": msg(
        "Of the cases that rater A calls “{positive}”, on how many does rater B differ?"
    ),
    "Of the cases that are actually “{negative}”, how many did the model clear?": msg(
        "Of the cases that rater A calls “{negative}”, on how many does rater B agree?"
    ),
    "Of the cases that are actually “{negative}”, how many did the model flag?": msg(
        "Of the cases that rater A calls “{negative}”, on how many does rater B differ?"
    ),
    "Of the cases predicted “{positive}”, how many are false alarms?": msg(
        "Of the cases that rater B calls “{positive}”, on how many does rater A differ?"
    ),
    "Of the cases predicted “{negative}”, how many are misses?": msg(
        "Of the cases that rater B calls “{negative}”, on how many does rater A differ?"
    ),
    "Of the cases predicted “{positive}”, how many really are?": msg(
        "Of the cases that rater B calls “{positive}”, on how many does rater A agree?"
    ),
    "Of the cases predicted “{negative}”, how many really are?": msg(
        "Of the cases that rater B calls “{negative}”, on how many does rater A agree?"
    ),
    "Of the cases predicted to be a class, how many really are, on average over the classes?": msg(
        "Of the cases that rater B puts in a class, on how many does rater A agree, on average over the classes?"
    ),
    "{n} case is actually “{positive}”. The model found {tp} and missed {fn}.": msg_forms(
        "Rater A calls {n} case “{positive}”. Rater B agrees on {tp} and differs on {fn}.",
        "Rater A calls {n} cases “{positive}”. Rater B agrees on {tp} and differs on {fn}.",
    ),
    "{n} case is actually “{negative}”. The model cleared {tn} and wrongly flagged {fp}.": msg_forms(
        "Rater A calls {n} case “{negative}”. Rater B agrees on {tn} and differs on {fp}.",
        "Rater A calls {n} cases “{negative}”. Rater B agrees on {tn} and differs on {fp}.",
    ),
    "{n} case was predicted “{positive}”: {tp} rightly and {fp} wrongly.": msg_forms(
        "Rater B calls {n} case “{positive}”. Rater A agrees on {tp} and differs on {fp}.",
        "Rater B calls {n} cases “{positive}”. Rater A agrees on {tp} and differs on {fp}.",
    ),
    "{n} case was predicted “{negative}”: {tn} rightly and {fn} wrongly.": msg_forms(
        "Rater B calls {n} case “{negative}”. Rater A agrees on {tn} and differs on {fn}.",
        "Rater B calls {n} cases “{negative}”. Rater A agrees on {tn} and differs on {fn}.",
    ),
    "no case is, or was predicted, “{positive}”": msg("neither rater calls any case “{positive}”"),
    "no case was rightly predicted “{negative}”": msg("no case is “{negative}” for both raters"),
    "How far beyond chance do the predictions agree with the truth?": msg("How far beyond chance do the raters agree?"),
    "The model scores {value}, where guessing scores 0 and a perfect model 1.": msg(
        "It is {value}, where chance gives 0 and full agreement 1."
    ),
    "a miss is costly, as in screening.": msg("a new method is to replace the one in use."),
    "a false alarm is costly, as when a spam filter hides real mail.": msg("neither rater is the one to measure by."),
    "Of the cases of a class, how many did the model find, on average over the classes?": msg(
        "Of the cases that rater A puts in a class, on how many does rater B agree, on average over the classes?"
    ),
    # The weak spots
    "{right} of {cases} right": _SHARED,
    "{right} of {cases} found": _SHARED,
    "{right} of {cases} cleared": _SHARED,
    "{right} of {cases} alarms right": _SHARED,
    "{right} of {cases} all-clears right": _SHARED,
    "{errors} of {cases} missed": _NOT_SHARED,
    "{errors} of {cases} wrongly flagged": _NOT_SHARED,
    "{errors} of {cases} alarms false": _NOT_SHARED,
    "{errors} of {cases} all-clears wrong": _NOT_SHARED,
    "{errors} wrong, against {right} found": msg("{errors} disagreements, against {right} shared positives"),
    # The findings
    "It flags {fpr} of “{negative}” but only {recall} of “{positive}”. The labels may be swapped.": msg(
        "Rater B says “{positive}” for {fpr} of rater A’s “{negative}”, but for only {recall} of rater A’s "
        "“{positive}”. The labels may be swapped."
    ),
    "It flags {recall} of “{positive}” and {fpr} of “{negative}”.": msg(
        "Rater B says “{positive}” for {recall} of rater A’s “{positive}”, and for {fpr} of rater A’s “{negative}”."
    ),
    "It counts as right on {of_rare} of “{rare}”, and on {of_rest} of the rest": msg(
        "The raters count as agreeing on {of_rare} of rater A’s “{rare}”, and on {of_rest} of the rest"
    ),
    "Accuracy is the wrong measure here": msg("Overall agreement says little here"),
    "The model does worse than guessing": msg("The raters agree less than chance would have them"),
    "The model makes no errors on these cases.": msg("The raters agree on all these cases."),
    "These cases do not show that the answers are better than guesses": msg(
        "These cases do not show agreement beyond chance"
    ),
    "Most errors are misses: of {positives} actually “{positive}”, the model misses {fn}.": msg(
        "Rater A says “{positive}” more often: of {positives} such cases, rater B differs on {fn}."
    ),
    "Most errors are false alarms: of {negatives} actually “{negative}”, the model flags {fp}.": msg(
        "Rater A says “{negative}” more often: of {negatives} such cases, rater B differs on {fp}."
    ),
    "It finds {found} of {cases} “{rare}”, at the price of {n} false alarm": msg(
        "Rater B shares {found} of rater A’s {cases} “{rare}”, and adds {n} more"
    ),
    "It finds {found} of {cases} “{rare}”, and wrongly gives that answer {n} time": msg(
        "Rater B shares {found} of rater A’s {cases} “{rare}”, and adds {n} more"
    ),
    "On the {n} case that every model scored, only “{first}” is right on {only_first}, and only “{second}” on "
    "{only_second}.": msg(
        "Of the cases that all rated ({n}), only “{first}” agrees with rater A on {only_first}, "
        "and only “{second}” on {only_second}."
    ),
}
