"""Equal ids are found whatever their fingerprints say."""

import numpy as np
import pyarrow as pa
import pytest

from confusion_gui.arrays import chunks
from confusion_gui.data.scan.repeats import NULL, first_equals

KINDS = {
    "short texts": lambda n: "xé"[n % 2] * (n % 11) + str(n),
    "texts that differ only far from their end": lambda n: f"{n}/{'folder/' * 6}picture.png",
    "scattered numbers": lambda n: (n - 20) * 10**15,
}


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_each_value_is_given_the_place_of_its_first_equal(seed, make, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK", 7)
    monkeypatch.setattr(chunks, "SORTING_CHUNK", 23)
    ids = [None if n < seed else make(n) for n in np.random.default_rng(seed).integers(0, 60, 200).tolist()]
    whole = pa.array(ids)
    pieces = [whole[:1], whole[1:4], whole[4:90], whole[90:]]
    assert first_equals(pieces, lambda _: None).tolist() == [NULL if own is None else ids.index(own) for own in ids]


def test_a_piece_may_have_no_text_at_all():
    pieces = [pa.nulls(2, pa.int64()).cast(pa.string()), pa.array(["a", "b", "a"]), pa.nulls(1, pa.string())]
    assert first_equals(pieces, lambda _: None).tolist() == [NULL, NULL, 2, 3, 2, NULL]
