"""The worked examples, in the order that they teach."""

from typing import Literal, NamedTuple

from confusion_gui.core.cases import ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, msg
from confusion_gui.core.plan import ImportPlan, Input

WindowPart = Literal["cards", "verdict", "intervals", "other measures"]  # which an example may do without


class Example(NamedTuple):
    id: str
    title: Message
    note: Message
    try_this: Message
    content: Document | str  # counts, or the name of a bundled file
    measure: str = "accuracy"
    cell: Cell | None = None
    tab: Literal["explanation", "scores", "classes", "compare"] = "explanation"
    shading: Literal["row", "column", "total", "count"] = "row"
    shows: tuple[WindowPart, ...] = ("cards",)

    def opened(self) -> Document | ImportPlan:
        """A document, or the plan that loads one."""
        if isinstance(self.content, Document):
            return self.content.with_example(self.id)
        from importlib.resources import files  # 15 ms that typed counts do without

        content = (files("confusion_gui.resources") / "examples" / self.content).read_bytes()
        return ImportPlan(inputs=(Input(self.content, content),))

    def followed(self, document: Document) -> Document:
        """The opened document as this example's, with a bundled file's classes in the user's language."""
        for index, label in enumerate(document.cases.labels):
            if isinstance(label, str) and label in _FILE_CLASSES:
                document = document.with_label(index, _FILE_CLASSES[label])
        return document.with_example(self.id)


SCREENING = Document.from_counts(Counts(tp=1, fn=9, fp=2, tn=88), ClassNames(msg("cancer"), msg("healthy")))

_FILE_CLASSES = {
    name.template: name
    for name in (
        *(msg("ill"), msg("healthy"), msg("fraud"), msg("honest")),
        *(msg("apple"), msg("lemon"), msg("orange"), msg("peach"), msg("pear")),
    )
}

_IN_ORDER = (
    Example(
        id="four-outcomes",
        title=msg("Cancer screening: the four outcomes"),
        note=msg(
            "100 people are screened. One cancer is found and nine are missed; "
            "two healthy people get a false alarm and 88 are rightly cleared."
        ),
        try_this=msg("Click each cell of the heatmap. Which mistake would a patient fear more?"),
        cell=Cell.FN,
        shading="count",
        shows=(),
        content=SCREENING,
    ),
    Example(
        id="accuracy",
        title=msg("Accuracy"),
        note=msg("A filter sorts 100 messages and gets 90 right. The right ones lie on the diagonal: TP + TN."),
        try_this=msg("Let five more spam through: move them from TP to FN. What is accuracy now?"),
        shading="total",
        content=Document.from_counts(Counts(tp=32, fn=8, fp=2, tn=58), ClassNames(msg("spam"), msg("real mail"))),
    ),
    Example(
        id="always-survived",
        title=msg("The model that always says “survived”"),
        note=msg(
            "On a ship where 98 of 100 passengers survive, answering “survived” for everyone is 98% accurate. "
            "That takes no model at all."
        ),
        try_this=msg("Press Swap to make “died” positive. How many are found? Does accuracy notice?"),
        shading="total",
        shows=("cards", "verdict"),
        content=Document.from_counts(Counts(tp=98, fn=0, fp=2, tn=0), ClassNames(msg("survived"), msg("died"))),
    ),
    Example(
        id="precision",
        title=msg("Precision"),
        note=msg("Three people are flagged and one of them is ill. So of 100 flagged, about 33 would be ill."),
        try_this=msg("Clear the two healthy people: move them from FP to TN. Is it a good test now?"),
        measure="precision",
        shading="column",
        content=SCREENING,
    ),
    Example(
        id="recall",
        title=msg("Recall"),
        note=msg("Ten people are ill and the test finds one. Its 89% accuracy hides that."),
        try_this=msg("Find all ten: move nine from FN to TP. Which gains more, recall or accuracy?"),
        measure="recall",
        content=SCREENING,
    ),
    Example(
        id="f1",
        title=msg("F1, the harmonic mean"),
        note=msg("F1 is the harmonic mean of precision and recall: here 15.4%, where their plain average is 21.7%."),
        try_this=msg("Move the two false alarms from FP to TN. Which moves further, F1 or the plain average?"),
        measure="f1",
        shading="count",
        content=SCREENING,
    ),
    Example(
        id="threshold",
        title=msg("Choosing a threshold"),
        note=msg("Synthetic data: each case has a score, and the threshold turns it into an answer."),
        try_this=msg("Drag the threshold until nine in ten of the ill are found. What is the price?"),
        measure="recall",
        tab="scores",
        content="synthetic-screening.csv",
    ),
    Example(
        id="classes",
        title=msg("More than two classes"),
        note=msg("Synthetic data: five kinds of fruit. The measures are about all five, until one class is chosen."),
        try_this=msg("Which fruit is missed most often? Choose it in the table, to measure it against the rest."),
        measure="f1",
        tab="classes",
        content="synthetic-fruit.csv",
    ),
    Example(
        id="compare",
        title=msg("Comparing two models"),
        note=msg("Synthetic data: two models scored the same cases, so a paired test can tell skill from luck."),
        try_this=msg("Does a model do equally well everywhere? Choose “site” beside Group by."),
        tab="compare",
        shows=("cards", "intervals"),
        content="synthetic-two-models.csv",
    ),
    Example(
        id="payments",
        title=msg("Can its probabilities be trusted?"),
        note=msg("Synthetic data: a model gives each payment a probability of being a fraud."),
        try_this=msg("Open Calibration: is it as sure as it should be? Then, under Groups, find the frauds it misses."),
        measure="recall",
        tab="scores",
        shows=("cards", "intervals"),
        content="synthetic-payments.csv",
    ),
)
EXAMPLES = {example.id: example for example in _IN_ORDER}
