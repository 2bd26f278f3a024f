"""What a reader needs to get the same numbers again, beyond what the report's opening says."""

from collections.abc import Iterator

from confusion_gui import __version__
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.source import Source
from confusion_gui.present import provenance
from confusion_gui.present.estimates import level_text
from confusion_gui.present.focus import Focus
from confusion_gui.present.report.blocks import Block, Facts
from confusion_gui.present.translation import show, tr

Pairs = list[tuple[str, list[str]]]


def blocks(analysis: Analysis, focus: Focus) -> Iterator[Block]:
    document, options = analysis.document, analysis.document.options
    has_positive = document.scope != "all_classes"
    others = (document.with_model(model) for model in range(len(document.cases.models)) if model != document.model)
    intervals = tr(
        "{level}, from the “{family}” methods named beside each measure",
        level=level_text(options.level),
        family=options.intervals,
    )
    pairs: Pairs = [
        *(_of_source(document, document.source) if document.source else [(tr("Source"), [_without_file(document)])]),
        (tr("Other thresholds"), list(filter(None, map(provenance.rule_text, others)))),
        (tr("Intervals"), [intervals]),
        (tr("F-beta"), [f"β = {show(float(options.beta))}"] if has_positive else []),
        (tr("Version"), [f"confusion-gui {__version__}"]),
    ]
    yield Facts([(label, texts) for label, texts in pairs if texts])


def _without_file(document: Document) -> str:
    if rates := document.cases.rebuilt_from:
        return tr("the only table of {cases} cases that fits {rates}", cases=document.counts.total, rates=rates)
    return tr("counts entered directly")


def _of_source(document: Document, source: Source) -> Pairs:
    said = provenance.weighty_assumptions(document)
    unsaid = (each for each in source.assumptions if each not in said and each.id not in ("split", "filter"))
    return [
        (tr("Source"), [provenance.file_names(source)]),
        (tr("Sheet"), list(filter(None, [source.choices.guessed.sheet]))),
        *((role, [columns]) for role, columns in provenance.columns_used(source)),
        (tr("Not used"), [provenance.at_most([each.name for each in source.unused], 50)] if source.unused else []),
        (tr("Left out"), list(map(provenance.left_out_text, source.left_out))),
        (tr("Assumed"), [show(assumption.text) for assumption in unsaid]),
    ]
