"""Everything there is to say about a document. Each output only renders it; each part is computed on first use."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from confusion_gui.core.cases import NEGATIVE, POSITIVE, ClassNames
from confusion_gui.core.counts import Counts
from confusion_gui.core.document import Document
from confusion_gui.core.estimate import Estimate
from confusion_gui.core.findings import Finding, Mend, Review
from confusion_gui.core.gaps import Gaps, gaps_of
from confusion_gui.core.message import Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.scorecard import Scorecard
from confusion_gui.core.tally import GROUP, Matrix

if TYPE_CHECKING:  # most starts need neither
    from confusion_gui.core.classes import Classes
    from confusion_gui.core.comparison import Comparison
    from confusion_gui.core.weak_spots import WeakSpots


class MeanAndSd(NamedTuple):
    mean: float | None
    sd: float | None  # with n - 1
    n: int  # how many values are finite, and so count


def across(cards: Sequence[Scorecard], measure_id: str) -> MeanAndSd:
    """One measure's mean and spread over models, runs, folds or other groups, each of which counts the same."""
    values = [
        value
        for card in cards
        if (each := card.get(measure_id)) and (value := each.value) is not None and value != math.inf
    ]
    if len(values) < 2:
        return MeanAndSd(values[0] if values else None, None, len(values))
    mean = math.fsum(values) / len(values)
    return MeanAndSd(mean, math.hypot(*(value - mean for value in values)) / math.sqrt(len(values) - 1), len(values))


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    document: Document
    weak_spots: WeakSpots | None = None  # the search reads other columns, so it is made only when asked for

    def __getitem__(self, measure_id: str) -> Estimate:
        return self.scorecard[measure_id]

    def __repr__(self) -> str:
        verdict = self.verdict
        return "\n".join(
            [f"{verdict.headline}. {verdict.detail}", *(repr(self[each]) for each in self.scorecard.headline)]
        )

    def with_weak_spots(self, found: WeakSpots | None) -> Analysis:
        """The analysis with a search of its document, and with all that has been computed so far."""
        searched = Analysis(self.document)
        vars(searched).update(vars(self), weak_spots=found)
        return searched

    @property
    def counts(self) -> Counts:
        return self.scorecard.counts

    @property
    def names(self) -> ClassNames:
        return self.scorecard.names

    @cached_property
    def scorecard(self) -> Scorecard:
        """The model on show."""
        return self.document.scorecard_of(self.document.model)

    @cached_property
    def models(self) -> tuple[Scorecard, ...]:
        """Each model over all of its own rows; `comparison` has them over the rows that they share."""
        document = self.document
        models = range(len(document.cases.models))
        return tuple(self.scorecard if model == document.model else document.scorecard_of(model) for model in models)

    @cached_property
    def answered(self) -> Scorecard | None:
        """The model on show without the cases that it gave no answer, where it has any and they are counted."""
        document = self.document
        if not document.no_answers or document.setup.no_answer == "exclude":
            return None
        return document.with_no_answer("exclude").scorecard_of(document.model)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self._review.findings

    @cached_property
    def verdict(self) -> Finding:
        return self._review.verdict

    @cached_property
    def _review(self) -> Review:
        threshold = self.document.threshold
        is_tuned = bool(threshold and threshold.tuned)
        return Review(self.scorecard, is_tuned, self.gaps, self._reversal(), self.answered)

    @property
    def gaps(self) -> Gaps:
        return gaps_of(self.document, self.scorecard)

    def _reversal(self) -> Mend | None:
        """The change that gives a high score to the other class, where that turns the ranking round."""
        document, scores = self.document, self.document.scores
        if scores is None or document.source is None or not document.cases.is_binary or scores.kind == "confidence":
            return None
        in_use = {each.name for model in document.cases.models for each in model.scores}
        if not in_use.issuperset(document.source.choices.guessed.columns("score")):
            return None  # one of a column for each class, whose partner would only take its place
        text = msg("High “{score}” is “{name}”") if document.mirrors(scores) else msg("Low “{score}” is “{name}”")
        labels, own = document.labels_as_read, f"{scores.name}="
        others = (each for each in document.source.plan.columns("score_for") if not each.startswith(own))
        score_for = (*others, f"{own}{labels[1 - scores.speaks_for]}")
        changes: dict[str, str | tuple[str, ...]] = {"score_for": score_for, "positive": str(labels[document.positive])}
        return Mend(text.bind(score=scores.name, name=document.names.positive), changes)

    @cached_property
    def classes(self) -> Classes | None:
        """Each of more than two classes. It goes by each case's predicted class, which no threshold moves."""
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
        document, rows = self.document, self.document.cases.scored_rows
        if not document.cases.groups:
            return ()
        matrices = document.tally.matrices_by(GROUP, document.model)
        columns = [rows.by_group(column) for column in document.columns_of(document.model)] if rows else []
        return tuple(
            document.scorecard(
                name, matrices.get(group, Matrix({})), [each[group] for each in columns if group in each]
            )
            for group, name in enumerate(document.cases.groups)
        )


def analyse(
    counts: Counts, options: Options | None = None, *, positive: Text = POSITIVE, negative: Text = NEGATIVE
) -> Analysis:
    """The analysis of four counts."""
    if not isinstance(counts, Counts):
        raise Refusal(msg("analyse() takes four Counts. For labels or scores, call confusion_gui.evaluate()."))
    return Analysis(Document.from_counts(counts, ClassNames(positive, negative)).with_options(options or Options()))
