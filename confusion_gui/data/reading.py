"""One attempt at reading a plan's tables, and what has been made of them so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from confusion_gui.core.cases import Cases
from confusion_gui.core.document import Document
from confusion_gui.core.plan import Choices, ImportPlan
from confusion_gui.core.source import Assumption, Layout, LeftOut, RowPage, Source
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.formats.table import Table

_NO_ROWS = RowPage(columns=(), lines=(), rows=(), total=0)


@dataclass
class Reading:
    """Guesses are noted as they are made, so that a refusal can offer those that came before it."""

    plan: ImportPlan
    tables: Sequence[Table]
    progress: Progress
    sheets: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    assumptions: list[Assumption] = field(default_factory=list)
    _guesses: dict[str, Any] = field(default_factory=dict)

    def guess(self, **settings: Any) -> None:
        self._guesses |= settings

    @property
    def choices(self) -> Choices:
        encodings = {table.encoding for table in self.tables} - {None}
        encoding = encodings.pop() if len(encodings) == 1 else self.plan.encoding
        return Choices(
            guessed=replace(self.plan, encoding=encoding, **self._guesses),
            previews=tuple(table.preview for table in self.tables),
            sheets=self.sheets,
            labels=self.labels,
        )

    def document(
        self,
        cases: Cases,
        positive: int,
        layout: Layout,
        rows_used: int,
        *,
        left_out: tuple[LeftOut, ...] = (),
        partly_used: tuple[LeftOut, ...] = (),
        trail: object = _NO_ROWS,
    ) -> Document:
        self.labels = tuple(map(str, cases.labels))
        self.guess(positive=self.labels[positive])
        encodings = [] if self.plan.encoding else [own for table in self.tables for own in table.assumptions]
        source = Source(
            plan=self.plan,
            choices=self.choices,
            layout=layout,
            rows_used=rows_used,
            left_out=left_out,
            partly_used=partly_used,
            assumptions=tuple(dict.fromkeys([*self.assumptions, *encodings])),
            trail=trail,
        )
        return Document(cases=cases, positive=positive, source=source)
