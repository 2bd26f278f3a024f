"""The everyday stories that problems are set in. Every count in them is at least 2, so none needs a singular."""

from collections.abc import Mapping
from typing import NamedTuple

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Cell
from confusion_gui.core.message import Message, msg

CellSet = frozenset[Cell]

POSITIVES, NEGATIVES = frozenset({Cell.TP, Cell.FN}), frozenset({Cell.FP, Cell.TN})
FLAGGED, CLEARED = frozenset({Cell.TP, Cell.FP}), frozenset({Cell.FN, Cell.TN})
EVERY_CASE, RIGHT, WRONG = frozenset(Cell), frozenset({Cell.TP, Cell.TN}), frozenset({Cell.FN, Cell.FP})
TOTALS = {"positives": POSITIVES, "negatives": NEGATIVES, "flagged": FLAGGED, "cleared": CLEARED, "total": EVERY_CASE}


class Story(NamedTuple):
    """Its messages may name a cell, such as {tp}, or one of `TOTALS`."""

    id: str
    names: ClassNames
    setting: Message
    cells: Mapping[Cell, Message]  # whom each counts
    totals: Mapping[CellSet, Message]
    by_truth: Message  # gives {positives}, {tp} and {fp}
    by_answer: Message  # gives {flagged}, {tp} and {fn}
    decisions: Mapping[str, Message]  # by the id of the measure that each needs

    def group(self, cells: CellSet) -> Message:
        """Whom some cells count together, in the story's words."""
        if len(cells) == 1:
            return self.cells[min(cells)]
        return {**self.totals, RIGHT: msg("the right answers"), WRONG: msg("the wrong answers")}[cells]


STORIES = (
    Story(
        id="screening",
        names=ClassNames(msg("ill"), msg("healthy")),
        setting=msg("A clinic screens {total} people for an illness."),
        cells={
            Cell.TP: msg("the ill people whom the test flags"),
            Cell.FN: msg("the ill people whom the test clears"),
            Cell.FP: msg("the healthy people whom the test flags"),
            Cell.TN: msg("the healthy people whom the test clears"),
        },
        totals={
            POSITIVES: msg("those who are ill"),
            NEGATIVES: msg("those who are healthy"),
            FLAGGED: msg("those flagged"),
            CLEARED: msg("those cleared"),
            EVERY_CASE: msg("everyone screened"),
        },
        by_truth=msg("Of them, {positives} are ill. The test flags {tp} of those, and also {fp} healthy people."),
        by_answer=msg("The test flags {flagged}, of whom {tp} are ill. Another {fn} are ill but are not flagged."),
        decisions={
            "recall": msg("An illness that is missed goes untreated. The clinic asks how much of it the test catches."),
            "precision": msg("A patient has been flagged, and asks how likely it is that she really is ill."),
            "npv": msg("A patient has been cleared, and asks how likely it is that he really is healthy."),
        },
    ),
    Story(
        id="spam",
        names=ClassNames(msg("spam"), msg("real mail")),
        setting=msg("A spam filter sorts {total} messages."),
        cells={
            Cell.TP: msg("the spam that is blocked"),
            Cell.FN: msg("the spam that reaches the inbox"),
            Cell.FP: msg("the real mail that is blocked"),
            Cell.TN: msg("the real mail that reaches the inbox"),
        },
        totals={
            POSITIVES: msg("all the spam"),
            NEGATIVES: msg("all the real mail"),
            FLAGGED: msg("the messages blocked"),
            CLEARED: msg("the messages in the inbox"),
            EVERY_CASE: msg("all the messages"),
        },
        by_truth=msg("Of them, {positives} are spam. The filter blocks {tp} of those, and also {fp} real messages."),
        by_answer=msg("It blocks {flagged}, of which {tp} are spam. Another {fn} spam messages reach the inbox."),
        decisions={
            "precision": msg("You would like to delete what it blocks unread, and ask how much of that is spam."),
            "recall": msg("A school wants no spam to reach its pupils, and asks how much of the spam is stopped."),
            "specificity": msg("A shop cannot afford to lose orders, and asks how much of its real mail gets through."),
        },
    ),
    Story(
        id="fraud",
        names=ClassNames(msg("fraud"), msg("honest")),
        setting=msg("A bank checks {total} card payments for fraud."),
        cells={
            Cell.TP: msg("the frauds that are stopped"),
            Cell.FN: msg("the frauds that go through"),
            Cell.FP: msg("the honest payments that are stopped"),
            Cell.TN: msg("the honest payments that go through"),
        },
        totals={
            POSITIVES: msg("all the frauds"),
            NEGATIVES: msg("all the honest payments"),
            FLAGGED: msg("the payments stopped"),
            CLEARED: msg("the payments that go through"),
            EVERY_CASE: msg("all the payments"),
        },
        by_truth=msg("Of them, {positives} are frauds. It stops {tp} of those, and also {fp} honest payments."),
        by_answer=msg("It stops {flagged}, of which {tp} are frauds. Another {fn} frauds go through."),
        decisions={
            "recall": msg("The bank repays every fraud that gets past, and asks how many of the frauds are caught."),
            "precision": msg("Staff look into each stopped payment. Their manager asks how often they find a fraud."),
            "specificity": msg("Customers leave when a card is refused. The bank asks how often honest ones can pay."),
        },
    ),
    Story(
        id="rain",
        names=ClassNames(msg("rain"), msg("dry")),
        setting=msg("A weather app forecasts rain or dry weather on {total} days."),
        cells={
            Cell.TP: msg("the rainy days that were forecast as rainy"),
            Cell.FN: msg("the rainy days that were forecast as dry"),
            Cell.FP: msg("the dry days that were forecast as rainy"),
            Cell.TN: msg("the dry days that were forecast as dry"),
        },
        totals={
            POSITIVES: msg("the days when it rained"),
            NEGATIVES: msg("the days that stayed dry"),
            FLAGGED: msg("the forecasts of rain"),
            CLEARED: msg("the forecasts of dry weather"),
            EVERY_CASE: msg("all the days"),
        },
        by_truth=msg("It rains on {positives} days. The app forecasts rain on {tp} of those, and on {fp} dry days."),
        by_answer=msg(
            "It forecasts rain {flagged} times, {tp} of them rightly. On {fn} other days it rains unforeseen."
        ),
        decisions={
            "recall": msg("Rain spoils rice that is left out to dry. A farmer asks how much of the rain is foretold."),
            "precision": msg("The app says rain. Before calling off a match, a club asks how often that comes true."),
            "npv": msg("The app says dry. Before a picnic, a family asks how often that comes true."),
        },
    ),
)
