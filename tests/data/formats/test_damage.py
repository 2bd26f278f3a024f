"""Files that were cut short or damaged give a result or a refusal, and nothing else."""

import random
import sys
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pytest

from confusion_gui.core.refusal import Refusal
from tests.data.formats.files import (
    ACTUAL,
    CSV,
    FRAME,
    ROWS,
    SCORE,
    arrow_table,
    feather,
    labelled,
    npy,
    npz,
    ods,
    parquet,
    zipped,
)
from tests.data.support import KNOWN, read, refusal, workbook

TABLE = arrow_table(note=["a", "b"] * 6, site=pa.array(["x", "y"] * 6).dictionary_encode(), words=[[1.5, 2]] * 12)
LABELS = {"variable_value_labels": {name: {0: "no", 1: "yes"} for name in ("actual", "predicted")}}
WHOLE = {
    "npy": npy(FRAME.to_records(index=False)),
    "npz": npz(y_true=ACTUAL, y_prob=np.column_stack([1 - SCORE, SCORE])),
    "feather": feather(TABLE, rows=5),
    "arrow stream": feather(TABLE, pa.ipc.new_stream, "lz4", rows=5),
    "parquet": parquet(TABLE, row_group_size=5),
    "zip": zipped({"table.csv": CSV}),
    "spss": labelled("sav", **LABELS),
    "stata": labelled("dta", **LABELS),
    "xlsx": workbook(Sheet=ROWS),
    "ods": ods(*ROWS),
    "json lines": FRAME.to_json(orient="records", lines=True).encode(),
}
TRIES = dict.fromkeys(WHOLE, 40) | {"spss": 4, "stata": 4}  # each of those starts a process


@pytest.mark.parametrize("kind", WHOLE)
def test_damage_is_refused_or_harmless(kind):
    chance = random.Random(kind)
    for _ in range(TRIES[kind]):
        content = bytearray(WHOLE[kind])
        for _ in range(chance.choice([1, 1, 3, 20])):
            content[chance.randrange(len(content))] = chance.choice([0, 255, chance.randrange(256)])
        with suppress(Refusal):
            read(bytes(content))


@pytest.mark.parametrize("kind", sorted(WHOLE.keys() - {"json lines"}))
def test_a_file_that_was_cut_short_never_gives_part_of_its_rows(kind):
    chance = random.Random(kind)
    for _ in range(TRIES[kind]):
        with suppress(Refusal):
            assert read(WHOLE[kind][: chance.randrange(len(WHOLE[kind]))]).counts == KNOWN


def test_a_stream_cut_between_two_batches_is_refused():
    first_batch = feather(TABLE[:5], pa.ipc.new_stream, "lz4")[:-8]
    assert WHOLE["arrow stream"].startswith(first_batch)
    assert "damaged" in str(refusal(first_batch))


@pytest.mark.skipif(sys.platform == "win32", reason="this file crashes only the Linux build of ReadStat")
def test_a_file_that_crashes_its_library_is_refused():
    labels_of_the_first_column = b"\4\0\0\0\1\0\0\0\1\0\0\0"
    content = WHOLE["spss"].replace(labels_of_the_first_column, labels_of_the_first_column[:8] + bytes(4))
    assert "damaged" in str(refusal(content))
