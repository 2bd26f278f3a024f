"""The variance of an AUC where the cases come in clusters (Obuchowski, 1997)."""

from collections.abc import Iterable

import numpy as np

from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.sample import Sample
from confusion_gui.core.scores import Clusters

Placements = Iterable[tuple[Integers, Integers]]  # rows of one class in chunks, with their placements in half cases


def clusters_of(sample: Sample, positives: Placements, negatives: Placements) -> Clusters:
    """How many clusters hold each class, and the variance that allows for them."""
    (one, one_sums), (other, other_sums) = _by_cluster(sample, positives), _by_cluster(sample, negatives)
    total, with_one, with_other = (int(np.count_nonzero(cases)) for cases in (one + other, one, other))
    if min(with_one, with_other) < 2:
        return Clusters(total, with_one, with_other, None)
    half_pairs = 2 * one.sum() * other.sum()
    first, second = (
        (sums - cases * (sums.sum() / cases.sum())) / half_pairs
        for cases, sums in ((one, one_sums), (other, other_sums))
    )
    variance = (
        with_one / (with_one - 1) * np.square(first).sum()
        + with_other / (with_other - 1) * np.square(second).sum()
        + 2 * total / (total - 1) * (first * second).sum()
    )
    return Clusters(total, with_one, with_other, max(float(variance), 0))


def _by_cluster(sample: Sample, placements: Placements) -> tuple[Floats, Floats]:
    """Each cluster's cases of one class, and the sum of their placements."""
    assert sample.cluster is not None
    cases, sums = np.zeros((2, sample.cluster_count))
    for rows, half_cases in placements:
        clusters, counts = sample.cluster[rows].astype(np.intp), sample.amounts(rows).astype(np.float64)
        np.add.at(cases, clusters, counts)
        np.add.at(sums, clusters, counts * half_cases)
    return cases, sums
