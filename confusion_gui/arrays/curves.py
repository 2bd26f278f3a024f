"""The ROC and precision-recall curves at about a thousand thresholds, picked without a pass over the rows."""

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.class_scores import LARGEST, ClassScores
from confusion_gui.arrays.precision import just_over
from confusion_gui.arrays.sorted_scores import SortedScores
from confusion_gui.arrays.sweep import sweep
from confusion_gui.core.scores import Curves

_KEPT_WHOLE = 500  # distinct scores of one class
_EVEN_RANKS = 250
_END_RANKS = 40


def curve_points(by_class: ClassScores) -> Curves:
    landmarks = np.concatenate([_landmarks(side, by_class.mirrored) for side in by_class.classes])
    # A threshold on each side of a landmark keeps the corners, and a block of tied scores as one straight stretch.
    candidates = np.concatenate([landmarks, just_over(landmarks), [-LARGEST, LARGEST]]).clip(-LARGEST, LARGEST)
    matrices = by_class.at(candidates)
    _, by_flagged = np.unique(matrices.tp + matrices.fp, return_index=True)
    return Curves(
        thresholds=by_class.simplified(candidates[by_flagged]),
        recall=sweep("recall", matrices)[by_flagged].tolist(),
        fpr=sweep("fpr", matrices)[by_flagged].tolist(),
        precision=sweep("precision", matrices)[by_flagged].tolist(),
    )


def _landmarks(side: SortedScores, mirrored: bool) -> Floats:
    """Scores evenly spread over the cases, and closer together among the first flagged, where precision swings."""
    distinct = side.few_distinct(_KEPT_WHOLE)
    if distinct is not None:
        return distinct
    last = side.total - 1
    spread = np.concatenate([np.linspace(0, last, _EVEN_RANKS), np.geomspace(1, last / 20, _END_RANKS)])
    ranks = spread.astype(np.int64).clip(0, last)
    return side.at_ranks(ranks if mirrored else last - ranks)
