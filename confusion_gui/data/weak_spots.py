"""The search for weak spots in a file, whose other columns are read only when it is asked for."""

from contextlib import closing

import numpy as np

from confusion_gui.arrays import RowArrays
from confusion_gui.arrays.chunks import Floats, Integers
from confusion_gui.arrays.spots.features import Feature, feature_of
from confusion_gui.arrays.spots.outcomes import Outcomes, outcomes_of
from confusion_gui.arrays.spots.search import search
from confusion_gui.core.document import Document
from confusion_gui.core.features import Skipped
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.weak_spots import WeakSpots, cells_searched
from confusion_gui.data.formats.stream import Progress
from confusion_gui.data.infer.features import find_features
from confusion_gui.data.infer.profile import Profile
from confusion_gui.data.row_status import RowStatus
from confusion_gui.data.rows import rereading
from confusion_gui.data.scan.coded_rows import dense_ids
from confusion_gui.data.scan.combinations import entries_of
from confusion_gui.data.scan.features import read_features
from confusion_gui.data.scan.reader import RowBlock
from confusion_gui.data.scan.row_finder import RowFinder


def find_weak_spots(document: Document, measure_id: str, progress: Progress = lambda _: None) -> WeakSpots:
    """The weak spots of the model on show. Raises a Refusal, or whatever `progress` raises to cancel."""
    cells_searched(document.scorecard_of(document.model), measure_id)
    if document.source is None or not isinstance(document.source.row_finder, RowFinder):
        raise Refusal(msg("These are counts, so there are no other columns to search."))
    with rereading(document, progress) as (finder, report):
        reader = finder.reader
        columns = list(find_features(reader.schema, document.source.unused))
        outcomes, rows = _outcomes(document, finder, lambda share: report(share / 5))
        features: dict[Profile, Feature | Skipped] = {}
        for file, (table, records) in enumerate(zip(reader.tables, reader.records(rows), strict=True)):
            own = [column for column in columns if isinstance(column, Profile) and column.file == file]
            for column, values in read_features(table, own, records, lambda share: report(0.2 + share / 2)):
                features[column] = feature_of(column.title, values, outcomes)
        judged = [features[column] if isinstance(column, Profile) else column for column in columns]
        return search(document, measure_id, outcomes, judged, lambda share: report(0.7 + 0.3 * share))


def _outcomes(document: Document, finder: RowFinder, progress: Progress) -> tuple[Outcomes, Integers]:
    """The outcomes of the model on show, and the rows that they are of."""
    if isinstance(arrays := document.cases.scored_rows, RowArrays):
        outcomes, entries = outcomes_of(document, arrays, document.model)
        return outcomes, finder.rows_of(entries, document.model)
    arrays, rows = _read_again(finder, document.model, progress)
    outcomes, entries = outcomes_of(document, arrays, 0)
    return outcomes, rows[entries]


def _read_again(finder: RowFinder, model: int, progress: Progress) -> tuple[RowArrays, Integers]:
    """One model's used rows, and which those are. Of a file without scores, only the tally was kept."""
    reader, schema = finder.reader, finder.reader.schema
    weight, cluster = schema.column("weight"), schema.column("cluster")

    def pick(block: RowBlock) -> tuple[Integers, Integers, Integers, Integers | None, Floats | None]:
        statuses, labels, _ = finder.codes.apply(entries_of(block), [column.spellings for column in block.labels])
        weights = block.numbers[schema.numbers.index(weight)] if weight else None
        return statuses, labels[0], labels[1 + model % len(schema.models)], block.counts, weights

    with closing(reader.blocks(progress, pick)) as blocks:
        statuses, actual, predicted, counts, weights = zip(*blocks, strict=True)
    is_used = np.concatenate(statuses) == RowStatus.USED
    if (of_run := finder.rows_of_run(model)) is not None:
        is_used &= np.bincount(of_run, minlength=len(is_used)) > 0
    arrays = RowArrays(
        actual=np.concatenate(actual)[is_used],
        predicted=(np.concatenate(predicted)[is_used],),
        counts=np.concatenate(counts)[is_used] if schema.column("count") else None,
        weights=np.concatenate(weights)[is_used].astype(np.float64) if weight else None,
        cluster=dense_ids(reader, cluster, is_used, progress) if cluster else None,
    )
    return arrays, np.flatnonzero(is_used)
