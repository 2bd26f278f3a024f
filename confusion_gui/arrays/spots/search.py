"""Chooses the weak spots: the strongest first, and each further one only for what those before it leave unexplained."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from confusion_gui.arrays.chunks import Floats, Mask
from confusion_gui.arrays.spots.candidates import SpotCandidates, excess
from confusion_gui.arrays.spots.exact_test import Errors
from confusion_gui.arrays.spots.features import Feature, among
from confusion_gui.arrays.spots.outcomes import Outcomes
from confusion_gui.core.counts import Cell
from confusion_gui.core.document import Document
from confusion_gui.core.features import Skipped
from confusion_gui.core.weak_spots import Spot, WeakSpots, cells_searched, value_at

Progress = Callable[[float], object]

MOST_SPOTS = 10
MOST_PAIRED = 40  # columns; the work grows with their square
_MARGIN = 0.5  # by which a candidate's approximate z may fall short, and the exact test still be run
_MOSTLY = 0.5  # of the rows in either of two spots, the share in both


def search(
    document: Document,
    measure_id: str,
    outcomes: Outcomes,
    columns: Sequence[Feature | Skipped],
    progress: Progress = lambda _: None,
) -> WeakSpots:
    """The spots with more of a measure's errors than chance allows at the document's level of confidence."""
    is_counted, errors = _errors(outcomes, cells_searched(document.scorecard_of(document.model), measure_id))
    columns = [among(own, is_counted, outcomes.actual) if isinstance(own, Feature) else own for own in columns]
    features = [own for own in columns if isinstance(own, Feature)]
    cases, wrong = errors.totals(np.ones(len(errors.is_error), np.bool_))
    found = WeakSpots(
        measure_id=measure_id,
        spots=(),
        cases=cases,
        errors=wrong,
        columns=tuple(feature.conditions[0].column for feature in features),
        skipped=tuple(own for own in columns if isinstance(own, Skipped)),
        tried=0,
        paired_columns=min(len(features), MOST_PAIRED),
        is_weighted=errors.weights is not None,
        is_clustered=errors.cluster is not None,
    )
    if not features or wrong in (0, cases):
        return found
    chooser = _Chooser(features, errors, float(1 - document.options.level), progress)
    kept = list(chooser.choose(MOST_SPOTS + 1))
    worst_first = sorted(kept[:MOST_SPOTS], key=lambda each: -errors.share(chooser.candidates.rows(each)))
    spots = tuple(chooser.spot(each, measure_id) for each in worst_first)
    return replace(found, spots=spots, tried=chooser.tried, has_more=len(kept) > MOST_SPOTS)


def _errors(outcomes: Outcomes, cells: Collection[Cell]) -> tuple[Mask, Errors]:
    is_counted, is_error = outcomes.within(cells)
    return is_counted, Errors(
        is_error=is_error[is_counted],
        counts=None if outcomes.counts is None else outcomes.counts[is_counted],
        weights=None if outcomes.weights is None else outcomes.weights[is_counted],
        cluster=None if outcomes.cluster is None else outcomes.cluster[is_counted],
    )


def _needed(p: float) -> float:
    """The approximate z below which a candidate cannot reach this p."""
    return -NormalDist().inv_cdf(min(p, 0.5)) - _MARGIN


class _Chooser:
    """An approximate z, worked for all candidates at once, orders them. Only the exact test keeps one."""

    def __init__(self, features: Sequence[Feature], errors: Errors, alpha: float, progress: Progress) -> None:
        self._errors, self._alpha, self._progress = errors, alpha, progress
        self._everywhere = np.ones(len(errors.is_error), np.bool_)
        self.candidates = candidates = SpotCandidates(features, self._to_pair(features), errors)
        self._singles = len(candidates.conditions)
        self._counts = candidates.count(slice(None), progress)
        self._is_pair = candidates.first != candidates.second
        is_tried = self._counts.sum(axis=0) > 0
        self.tried = int(np.count_nonzero(is_tried))
        pairs = int(np.count_nonzero(is_tried & self._is_pair))
        if len(features) > MOST_PAIRED:  # the errors chose which to pair, so every pair counts as tried
            pairs = self._singles * (self._singles - 1) // 2
        # Bonferroni's correction, with half of the error rate for the few singles and half for the many pairs.
        self._corrections = (2 * (self.tried - int(is_tried[self._singles :].sum())), 2 * max(pairs, 1))
        self._needed = np.where(self._is_pair, *(_needed(alpha / each) for each in reversed(self._corrections)))
        self._shrinkage = self._design_effects() ** -0.5
        self._is_strong = self._z(self._counts, self._everywhere) >= self._needed

    def _to_pair(self, features: Sequence[Feature]) -> list[int]:
        """All the features or, of too many, those with the worst single conditions."""
        if len(features) <= MOST_PAIRED:
            return list(range(len(features)))
        singles = SpotCandidates(features, (), self._errors)
        z = excess(singles.count(slice(None), self._progress), self._table(self._everywhere))
        return sorted(list(dict.fromkeys(singles.owners[np.argsort(-z, kind="stable")].tolist()))[:MOST_PAIRED])

    def _design_effects(self) -> Floats:
        """About how much each candidate's variance grows because its rows share clusters."""
        errors, candidates = self._errors, self.candidates
        if not errors.correlation:
            return np.ones(len(self._is_pair))
        fellows = np.array([errors.fellows(candidates.rows(each)) for each in range(self._singles)])
        of_pairs = fellows[candidates.first] * fellows[candidates.second] / errors.fellows(self._everywhere)
        effects: Floats = 1 + errors.correlation * np.where(self._is_pair, of_pairs, fellows[candidates.first])
        return effects

    def _table(self, rows: Mask) -> Floats:
        cases, errors = self._errors.totals(rows)
        return np.array([[cases - errors], [errors]], np.float64)

    def _z(self, counts: Floats, among: Mask) -> Floats:
        return excess(counts, self._table(among)) * self._shrinkage

    def choose(self, most: int) -> Iterator[int]:
        candidates, counts, left = self.candidates, self._counts.copy(), self._everywhere.copy()
        is_open = self._is_strong & self._may_beat_parts()
        kept: list[Mask] = []
        while len(kept) < most and is_open.any():
            z = self._z(counts, left)
            if (best := self._first_to_stand(is_open, z, left, kept)) is None:
                return
            # A condition that owes its errors to one pair gives way to it, and is then judged on the rest of its rows.
            is_narrower = is_open & self._is_pair & ((candidates.first == best) | (candidates.second == best))
            best = self._first_to_stand(is_narrower, z, left, kept) or best
            yield best
            is_open[best] = False
            kept.append(candidates.rows(best))
            counts -= candidates.count(kept[-1] & left, lambda _: self._progress(1))
            left &= ~kept[-1]

    def _first_to_stand(self, is_open: Mask, z: Floats, left: Mask, kept: Sequence[Mask]) -> int | None:
        """The open candidate with the highest z that passes every test. Those that fail on the way are closed."""
        places = np.flatnonzero(is_open & (z >= self._needed))
        for candidate in places[np.argsort(-z[places], kind="stable")].tolist():
            self._progress(1)
            if self._stands(candidate, left, kept):
                return int(candidate)
            is_open[candidate] = False
        return None

    def _stands(self, candidate: int, left: Mask, kept: Sequence[Mask]) -> bool:
        rows = self.candidates.rows(candidate)
        parts = self.candidates.parts(candidate) if self._is_pair[candidate] else []
        return (
            self._corrected_p(candidate, rows, self._everywhere) < self._alpha
            and (not kept or self._corrected_p(candidate, rows, left) < self._alpha)
            and all(np.count_nonzero(rows & own) <= _MOSTLY * np.count_nonzero(rows | own) for own in kept)
            and all(self._errors.p(rows, self.candidates.rows(part)) < self._level_within(part) for part in parts)
        )

    def _corrected_p(self, candidate: int, rows: Mask, among: Mask) -> float:
        return self._errors.p(rows, among) * self._corrections[int(self._is_pair[candidate])]

    def _level_within(self, part: int) -> float:
        """The level at which a pair must be worse than a part. A weak part has many pairs that are so by chance."""
        return self._alpha / self._singles if self._is_strong[part] else self._alpha

    def _may_beat_parts(self) -> Mask:
        needed = np.array([_needed(self._level_within(part)) for part in range(self._singles)])
        first, second = (
            excess(self._counts, self._counts[:, parts]) >= needed[parts]
            for parts in (self.candidates.first, self.candidates.second)
        )
        may_beat: Mask = ~self._is_pair | (first & second)
        return may_beat

    def spot(self, candidate: int, measure_id: str) -> Spot:
        candidates, errors = self.candidates, self._errors
        rows = candidates.rows(candidate)
        return Spot(
            tuple(candidates.conditions[part] for part in candidates.parts(candidate)),
            *errors.totals(rows),
            value=value_at(measure_id, errors.share(rows)),
            value_elsewhere=value_at(measure_id, errors.share(~rows)),
            p=self._corrected_p(candidate, rows, self._everywhere),
        )
