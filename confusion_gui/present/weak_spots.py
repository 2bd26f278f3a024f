"""A search for weak spots in the words and the table that the window and the reports share."""

from collections import defaultdict
from typing import NamedTuple

from confusion_gui.core.measures import MEASURES
from confusion_gui.core.message import Message, PValue, Share, msg
from confusion_gui.core.weak_spots import Spot, WeakSpots
from confusion_gui.present.estimates import in_mid_sentence
from confusion_gui.present.provenance import at_most
from confusion_gui.present.tables import Row, Table
from confusion_gui.present.translation import show, tr, tr_n

_MOST_NAMED = 12


class WeakSpot(NamedTuple):
    """A spot as Python and the JSON give it."""

    name: str
    text: str
    columns: list[str]
    where: list[str]  # the filters that keep its rows
    cases: int  # of those that the measure is taken over
    errors: int
    value: float
    value_elsewhere: float
    p: float  # corrected for all that were tried


def described(found: WeakSpots) -> list[WeakSpot]:
    return [
        WeakSpot(
            name=show(spot.name),
            text=tr("{subject}: {detail}", subject=spot.name, detail=found.outcome(spot)),
            columns=list(spot.columns),
            where=list(spot.filters),
            cases=spot.cases,
            errors=spot.errors,
            value=spot.value,
            value_elsewhere=spot.value_elsewhere,
            p=spot.p,
        )
        for spot in found.spots
    ]


def conclusion(found: WeakSpots) -> str:
    """What the search came to, in a sentence or two."""
    measure = MEASURES[found.measure_id].name
    if not found.columns:
        return tr("There is no other column to search.")
    if not found.cases:
        return tr("{measure} is undefined here, so there is nothing to search.", measure=measure)
    if not found.errors:
        return tr("{measure} counts no errors here, so there is nothing to search for.", measure=measure)
    if found.errors == found.cases:
        return tr(
            "Every case that {measure} counts is an error, so no spot is worse than another.",
            measure=in_mid_sentence(measure),
        )
    if not found.spots:
        text = msg("Nothing stands out for {measure}. A spot with few cases, or only a little worse, could be missed.")
        return show(text.bind(measure=in_mid_sentence(measure)))
    if found.has_more:
        text = msg("{measure} is worse in more than {n} spots. These are the clearest.")
        return show(text.bind(measure=measure, n=len(found.spots)))
    return tr_n(
        "{measure} is worse in {n} spot than chance would explain.",
        "{measure} is worse in {n} spots than chance would explain.",
        len(found.spots),
        measure=measure,
    )


def spots_table(found: WeakSpots) -> Table:
    def row(spot: Spot) -> Row:
        values = (show(Share(value)) for value in (spot.value, spot.value_elsewhere))
        return (show(spot.name), show(found.outcome(spot)), *values, show(PValue(spot.p)))

    name = MEASURES[found.measure_id].name
    measure = tr("{name} ({detail})", name=name, detail=msg("weighted")) if found.is_weighted else show(name)
    headings = (tr("Where"), tr("Result"), measure, tr("Elsewhere"), tr("Corrected test"))
    return Table(headings, list(map(row, found.spots)), frozenset({2, 3, 4}))


def notes(found: WeakSpots) -> list[str]:
    """What was tried and how, and the columns that were left alone."""
    texts = [_tried(found), *_cautions(found)] if found.tried else []
    by_reason: defaultdict[Message, list[str]] = defaultdict(list)
    for column, reason in found.skipped:
        by_reason[reason].append(column)
    lists = [tr("{name} ({detail})", name=_listed(names), detail=reason) for reason, names in by_reason.items()]
    return [*texts, tr("Not searched: {columns}.", columns="; ".join(lists))] if lists else texts


def _tried(found: WeakSpots) -> str:
    text = msg("Searched {columns}, alone and in pairs, with Fisher’s exact test corrected for {tried} tries.")
    return show(text.bind(columns=_listed(list(found.columns)), tried=found.tried))


def _cautions(found: WeakSpots) -> list[str]:
    cautions = {
        msg("Pairs were made of only the {count} columns that are worst alone.", count=found.paired_columns): (
            found.paired_columns < len(found.columns)
        ),
        msg("Rows of one cluster count for less, as far as they err together."): found.is_clustered,
        msg("A spot must stand out both with the weights and without. Its counts are of rows."): found.is_weighted,
    }
    return [show(text) for text, applies in cautions.items() if applies]


def _listed(names: list[str]) -> str:
    return at_most([tr("“{text}”", text=name) for name in names], _MOST_NAMED)
