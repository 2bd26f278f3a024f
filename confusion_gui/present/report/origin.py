"""What a reader needs to get the same numbers again."""

from collections.abc import Iterable, Iterator

from confusion_gui import __version__
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.source import Source
from confusion_gui.present import provenance
from confusion_gui.present.estimates import level_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Facts
from confusion_gui.present.translation import show, tr

Pairs = list[tuple[str, str]]


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    document, options = analysis.document, analysis.document.options
    thresholds = (provenance.threshold_text(document.with_model(model)) for model in range(len(document.cases.models)))
    intervals = tr(
        "{level}, from the “{family}” methods named beside each measure",
        level=level_text(options.level),
        family=options.intervals,
    )
    pairs = [
        *(_of_source(document.source) if document.source else [(tr("Source"), tr("counts entered directly"))]),
        (tr("Positive class"), f"“{show(analysis.names.positive)}”"),
        *_listed(tr("Threshold"), filter(None, thresholds)),
        (tr("Intervals"), intervals),
        (tr("F-beta"), f"β = {show(float(options.beta))}"),
        (tr("Version"), f"confusion-gui {__version__}"),
    ]
    yield Facts(tuple(pairs))


def _of_source(source: Source) -> Pairs:
    return [
        (tr("Source"), provenance.file_names(source)),
        *_listed(tr("Sheet"), filter(None, [source.choices.guessed.sheet])),
        *provenance.columns_used(source),
        (tr("Rows"), provenance.rows_text(source)),
        *_listed(tr("Left out"), map(provenance.left_out_text, source.left_out)),
        *_listed(tr("Partly used"), map(provenance.left_out_text, source.partly_used)),
        *_listed(tr("Assumed"), (show(assumption.text) for assumption in source.assumptions)),
    ]


def _listed(label: str, texts: Iterable[str]) -> Pairs:
    return [("" if index else label, text) for index, text in enumerate(texts)]
