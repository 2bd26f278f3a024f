import random

import pytest

from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.picture import picture_of


def picture(tp, fn, fp, tn):
    return picture_of(Counts(tp=tp, fn=fn, fp=fp, tn=tn))


@pytest.mark.parametrize(
    ("counts", "marks", "caption"),
    [
        ((0, 0, 0, 0), (0, 0, 0, 0), "There are no cases to draw."),
        ((0, 1, 0, 0), (0, 1, 0, 0), "1 case, drawn as one mark."),
        ((1, 9, 2, 88), (1, 9, 2, 88), "100 cases, one mark each."),
        ((1, 9, 2, 488), (1, 9, 2, 488), "500 cases, one mark each."),
        ((10, 90, 20, 880), (1, 9, 2, 88), "1000 cases, scaled to 100 marks."),
        ((100, 100, 101, 0), (33, 33, 34, 0), "301 cases, scaled to 100 marks."),
        ((20, 10, 180, 1820), (10, 5, 89, 896), "2030 cases, scaled to 1000 marks."),
    ],
)
def test_marks_and_caption(counts, marks, caption):
    result = picture(*counts)
    assert tuple(result.marks.as_dict().values()) == marks
    assert str(result.caption) == caption


def test_a_tiny_cell_keeps_a_mark_and_the_caption_says_so():
    result = picture(1, 0, 3, 10**12)
    assert result.marks == Counts(tp=1, fn=0, fp=1, tn=998)
    assert str(result.caption).endswith("larger than their share: TP, FP.")


def test_marks_add_up_and_stay_near_their_share():
    generator = random.Random(1)
    for _ in range(2000):
        counts = Counts(**{cell.value: generator.randint(0, 10 ** generator.randint(0, 7)) for cell in Cell})
        result = picture_of(counts)
        size = result.marks.total
        assert size in (100, 1000, counts.total) and size <= min(counts.total, 1000)
        for cell in Cell:
            share = size * counts[cell] / max(counts.total, 1)
            assert bool(result.marks[cell]) == bool(counts[cell])
            assert (cell in result.enlarged) == (0 < share < 1)
            assert abs(result.marks[cell] - share) < 1 + len(result.enlarged)
