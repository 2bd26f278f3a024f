"""Models that each have counts of their own, rather than a prediction for each case."""

import re
from collections import Counter
from collections.abc import Sequence

from confusion_gui.core.cases import Cases, Model
from confusion_gui.core.message import Numeral, Text, msg
from confusion_gui.core.tally import MISSING, Tally
from confusion_gui.data.counts.cells import several_matrices
from confusion_gui.data.formats.split_sheets import sheets_of_splits

_DECORATION = re.compile(r"(?i)\bconfusion[ _]matri(?:x|ces)(?: (?:for|of))?|\barray\b|[\s\"'{}\[\](),:=*#]+")
_RESULT = re.compile(r"[\s:=]\d*\.\d|\d\s?%")
_LONGEST_TITLE = 60


def unpaired_cases(labels: tuple[Text, ...], names: Sequence[Text], tallies: Sequence[Tally]) -> Cases:
    """One model for each tally. Each is missing from the cases of the others."""
    if len(tallies) == 1:
        return Cases(labels=labels, models=(Model(names[0]),), tally=tallies[0])
    count = [cases for tally in tallies for cases in tally.count]
    predicted, before = [], 0
    for tally in tallies:
        after = len(count) - before - len(tally.count)
        predicted.append((*(MISSING,) * before, *tally.predicted[0], *(MISSING,) * after))
        before += len(tally.count)
    whole = Tally(
        actual=[label for tally in tallies for label in tally.actual], predicted=tuple(predicted), count=count
    )
    times = Counter(names)
    models = (Model(f"{name} ({at})" if times[name] > 1 else name) for at, name in enumerate(names, 1))
    return Cases(labels=labels, models=tuple(models), tally=whole, paired=False)


def model_titles(titles: Sequence[Sequence[str]]) -> list[Text]:
    """A name for each matrix: the nearest of the texts before it that tell them all apart, or else its number."""
    tidied = [[_DECORATION.sub(" ", text).strip(" -_") for text in own if not _RESULT.search(text)] for own in titles]
    for texts in zip(*tidied, strict=False):
        names = [" ".join(text.split())[:_LONGEST_TITLE] for text in texts]
        if sheets_of_splits(names):  # training and test cases may well be as many, but are not the same
            raise several_matrices()
        if all(names) and len(set(names)) == len(names):
            return list(names)
    return [msg("Matrix {number}", number=Numeral(number)) for number in range(1, len(titles) + 1)]
