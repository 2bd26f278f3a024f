"""The variance of the difference between two AUCs on the same rows (DeLong, DeLong and Clarke-Pearson, 1988)."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from confusion_gui.arrays.chunks import chunks, gathered
from confusion_gui.arrays.score_column import ScoreColumn
from confusion_gui.arrays.variance import RunningVariance, auc_variance


def difference_variance(first: ScoreColumn, second: ScoreColumn) -> float | None:
    """The variance of the first AUC minus the second. With two classes, the columns may speak for different ones."""
    counts, agree = first.rows.counts, first.speaks_for == second.speaks_for

    def differences(is_own: bool) -> RunningVariance:
        spread = RunningVariance()
        for rows in gathered(first.scored_rows(is_own=is_own)):
            others = helper.submit(second.placements, rows, is_own=is_own == agree)
            placements = first.placements(rows, is_own=is_own)
            placements -= others.result()
            for chunk in chunks(len(rows)):
                spread.add(placements[chunk], np.ones_like(rows[chunk]) if counts is None else counts[rows[chunk]])
        return spread

    with ThreadPoolExecutor(1) as helper:
        return auc_variance(map(differences, (True, False)))
