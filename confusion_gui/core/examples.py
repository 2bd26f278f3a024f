"""The worked examples, in the order that they teach."""

from typing import Literal, NamedTuple

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import ImportPlan, Input


class Example(NamedTuple):
    id: str
    title: Message
    note: Message
    try_this: Message
    content: Document | str  # counts, or the name of a bundled file
    measure: str = "accuracy"
    cell: Cell | None = None
    tab: Literal["explanation", "scores", "classes", "compare"] = "explanation"

    def opened(self) -> Document | ImportPlan:
        """A document, or the plan that loads one."""
        if isinstance(self.content, Document):
            return self.content.with_example(self.id)
        from importlib.resources import files  # 15 ms that typed counts do without

        content = (files("confusion_gui.resources") / "examples" / self.content).read_bytes()
        return ImportPlan(inputs=(Input(self.content, content),))


SCREENING = Document.from_counts(Counts(tp=1, fn=9, fp=2, tn=88), ClassNames(msg("cancer"), msg("healthy")))

_IN_ORDER = (
    Example(
        id="accuracy",
        title=msg("Accuracy"),
        note=msg("A filter sorts 100 messages and gets 90 right. The right ones lie on the diagonal: TP + TN."),
        try_this=msg("Change FN to 25 and watch accuracy fall."),
        content=Document.from_counts(Counts(tp=45, fn=5, fp=5, tn=45), ClassNames(msg("spam"), msg("real mail"))),
    ),
    Example(
        id="always-survived",
        title=msg("The model that always says “survived”"),
        note=msg(
            "On a ship where 98 of 100 passengers survive, answering “survived” for everyone is 98% accurate. "
            "That takes no model at all, and identifies nobody at risk."
        ),
        try_this=msg("Press Swap to make “died” the positive class, and watch recall drop to 0."),
        content=Document.from_counts(Counts(tp=98, fn=0, fp=2, tn=0), ClassNames(msg("survived"), msg("died"))),
    ),
    Example(
        id="four-outcomes",
        title=msg("Cancer screening: the four outcomes"),
        note=msg(
            "100 people are screened. One cancer is found and nine are missed; "
            "two healthy people get a false alarm and 88 are rightly cleared."
        ),
        try_this=msg("Click each cell of the heatmap to see what it means for a patient."),
        cell=Cell.FN,
        content=SCREENING,
    ),
    Example(
        id="precision",
        title=msg("Precision"),
        note=msg("Three people are flagged and one of them is ill. So of 100 flagged, about 33 would be ill."),
        try_this=msg("Change FP to 0 and watch precision reach 100%, though nine cancers are still missed."),
        measure="precision",
        content=SCREENING,
    ),
    Example(
        id="recall",
        title=msg("Recall"),
        note=msg("Ten people are ill and the test finds one. Its 89% accuracy hides that."),
        try_this=msg("Change FN to 0 and watch recall."),
        measure="recall",
        content=SCREENING,
    ),
    Example(
        id="f1",
        title=msg("F1, the harmonic mean"),
        note=msg(
            "Precision and recall ask two questions, with two denominators. Their harmonic mean, 15.4%, stays near "
            "the weaker one; the plain average, 21.7%, flatters. F1 runs from 0 to 1."
        ),
        try_this=msg("Change FP to 0: the plain average leaps to 55%, while F1 hardly moves."),
        measure="f1",
        content=SCREENING,
    ),
    Example(
        id="threshold",
        title=msg("Choosing a threshold"),
        note=msg("Synthetic data: each case has a score, and the threshold turns it into an answer."),
        try_this=msg("Drag the threshold down, and watch recall rise as precision falls."),
        measure="recall",
        tab="scores",
        content="synthetic-screening.csv",
    ),
    Example(
        id="classes",
        title=msg("More than two classes"),
        note=msg("Synthetic data: five kinds of fruit. The measures are about all five, until one class is chosen."),
        try_this=msg("Choose a class in the table to measure it against the rest."),
        measure="f1",
        tab="classes",
        content="synthetic-fruit.csv",
    ),
    Example(
        id="compare",
        title=msg("Comparing two models"),
        note=msg("Synthetic data: two models scored the same cases, so a paired test can tell skill from luck."),
        try_this=msg("Read the paired test, then choose “site” as the group column to see where a model fails."),
        tab="compare",
        content="synthetic-two-models.csv",
    ),
)
EXAMPLES = {example.id: example for example in _IN_ORDER}
