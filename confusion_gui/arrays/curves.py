"""The ROC and precision-recall curves at about a thousand thresholds, picked without a pass over the rows."""

import numpy as np

from confusion_gui.arrays.chunks import Floats
from confusion_gui.arrays.contrast import LARGEST, Contrast, just_over
from confusion_gui.arrays.ordered import Ordered
from confusion_gui.arrays.sweep import sweep
from confusion_gui.core.scores import Curves

_KEPT_WHOLE = 500  # distinct scores of one class
_EVEN_RANKS = 250
_END_RANKS = 40


def trace(contrast: Contrast) -> Curves:
    landmarks = np.concatenate([_landmarks(side, contrast.mirrored) for side in contrast.classes])
    # A threshold on each side of a landmark keeps the corners, and a block of tied scores as one straight stretch.
    candidates = np.concatenate([landmarks, just_over(landmarks), [-LARGEST, LARGEST]]).clip(-LARGEST, LARGEST)
    outcomes = contrast.at(candidates)
    _, by_flagged = np.unique(outcomes.tp + outcomes.fp, return_index=True)
    return Curves(
        thresholds=contrast.plainest(candidates[by_flagged]),
        recall=sweep("recall", outcomes)[by_flagged].tolist(),
        fpr=sweep("fpr", outcomes)[by_flagged].tolist(),
        precision=sweep("precision", outcomes)[by_flagged].tolist(),
    )


def _landmarks(side: Ordered, mirrored: bool) -> Floats:
    """Scores evenly spread over the cases, and closer together among the first flagged, where precision swings."""
    distinct = side.few_distinct(_KEPT_WHOLE)
    if distinct is not None:
        return distinct
    last = side.total - 1
    spread = np.concatenate([np.linspace(0, last, _EVEN_RANKS), np.geomspace(1, last / 20, _END_RANKS)])
    ranks = spread.astype(np.int64).clip(0, last)
    return side.at_ranks(ranks if mirrored else last - ranks)
