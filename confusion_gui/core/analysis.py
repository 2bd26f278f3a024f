"""Everything there is to say about a document. Each output only renders it; each part is computed on first use."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from confusion_gui.core.cases import NEGATIVE, POSITIVE, ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.document import Document
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.findings import Finding, above_baseline, findings
from confusion_gui.core.message import Text
from confusion_gui.core.options import Options
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.tally import GROUP, Matrix

if TYPE_CHECKING:  # most starts need neither
    from confusion_gui.core.classes import Classes
    from confusion_gui.core.comparison import Comparison


@dataclass(frozen=True, eq=False)
class Analysis:
    document: Document

    def __getitem__(self, measure_id: str) -> Estimate:
        return self.scorecard[measure_id]

    @property
    def counts(self) -> Counts:
        return self.scorecard.counts

    @property
    def names(self) -> ClassNames:
        return self.scorecard.names

    @cached_property
    def scorecard(self) -> Scorecard:
        """The model on show."""
        return self._scorecard_of(self.document.model)

    @cached_property
    def models(self) -> tuple[Scorecard, ...]:
        """Each model over all of its own rows; `comparison` has them over the rows that they share."""
        return tuple(map(self._scorecard_of, range(len(self.document.cases.models))))

    def _scorecard_of(self, model: int) -> Scorecard:
        document = self.document
        name = document.cases.models[model].name
        return document.scorecard(name, document.counts_of(model), document.scores_of(model))

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return findings(self.scorecard)

    @property
    def verdict(self) -> Finding:
        return self.findings[0] if self.findings else above_baseline(self.scorecard)

    @cached_property
    def classes(self) -> Classes | None:
        """With more than two classes. It goes by the saved predictions, which no threshold moves."""
        cases, model = self.document.cases, self.document.model
        if cases.is_binary or not cases.models[model].has_labels:
            return None
        from confusion_gui.core.classes import Classes

        return Classes(cases, cases.tally.matrices[model], self.document.options)

    @cached_property
    def comparison(self) -> Comparison | None:
        document = self.document
        if len(document.cases.models) + len(document.pins) < 2:
            return None
        from confusion_gui.core.comparison import Comparison

        return Comparison(document)

    @cached_property
    def groups(self) -> tuple[Scorecard, ...]:
        document = self.document
        if not document.cases.groups:
            return ()
        rows, scores = document.cases.scored_rows, document.scores
        matrices = document.tally.matrices_by(GROUP, document.model)
        group_scores = rows.by_group(scores) if rows and scores else {}
        return tuple(
            document.scorecard(
                name, matrices.get(group, Matrix({})).against_rest(document.positive), group_scores.get(group)
            )
            for group, name in enumerate(document.cases.groups)
        )


def analyse(
    counts: Counts, options: Options | None = None, *, positive: Text = POSITIVE, negative: Text = NEGATIVE
) -> Analysis:
    document = Document.from_counts(counts, ClassNames(positive, negative))
    return Analysis(document.with_options(options or Options()))
