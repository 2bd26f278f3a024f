"""What the command line asks for, in the core's terms. The window's entry point uses it too."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from confusion_gui.cli import flags
from confusion_gui.cli.errors import blamed_on, listed
from confusion_gui.cli.inputs import inputs
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.cases import NEGATIVE, POSITIVE, ClassNames
from confusion_gui.core.counts import Cell, Counts
from confusion_gui.core.document import Document
from confusion_gui.core.examples import EXAMPLES
from confusion_gui.core.message import Message, Text, msg
from confusion_gui.core.options import Options
from confusion_gui.core.plan import ImportPlan
from confusion_gui.core.refusal import Refusal
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import flag_for
from confusion_gui.present.translation import show

if TYPE_CHECKING:  # typed counts start without them
    from confusion_gui.core.saved_analysis import SavedAnalysis
    from confusion_gui.export.from_rates import Answer

_READING = tuple(flag.setting for flag in flags.READING)


def requested(namespace: Namespace) -> Document | ImportPlan | None:
    """What there is to open. None where the command line names no input."""
    wanted = requested_or_answered(namespace)
    if isinstance(wanted, tuple):
        raise Refusal(msg("These rates do not give a single table to open. Enter them under Tools."))
    return wanted


def requested_or_answered(namespace: Namespace) -> "Document | ImportPlan | tuple[Answer, ...] | None":
    """Typed counts, an example, the plan that loads the files, or what rates come to. None where there is no input."""
    typed = _given(namespace, Cell)
    rates = _given(namespace, (flag.setting for flag in flags.RATES))
    if sum(map(bool, (typed, rates, namespace.example, namespace.files))) > 1:
        raise Refusal(msg("Give just one of these: four counts, rates, --example, or files."))
    if namespace.threshold is not None and namespace.target:
        raise Refusal(msg("Give either --threshold or --target, not both."))
    if not typed and not rates:
        _reject(namespace, ["negative"], msg("It applies only to typed counts."))
    wanted = EXAMPLES[namespace.example].opened() if namespace.example else None
    if namespace.files:
        saved = _saved(namespace)
        wanted = _content(saved, namespace.files) if saved else ImportPlan(inputs=inputs(namespace.files))
    if isinstance(wanted, ImportPlan):
        return _planned(wanted, namespace)
    _reject(namespace, _READING, msg("It applies only to a file."))
    if typed:
        return _typed(namespace)
    if rates:
        from confusion_gui.cli.rates import from_rates

        return from_rates(namespace, _names(namespace), _options(Options(), namespace))
    if wanted and namespace.positive is not None:
        return wanted.with_positive(_index("positive", namespace.positive, wanted.cases.labels))
    return wanted


def _saved(namespace: Namespace) -> "SavedAnalysis | None":
    """The saved analysis that the first file is, if it is one."""
    if not namespace.files:
        return None
    from confusion_gui.core.saved_analysis import is_saved_analysis, read_analysis

    first = Path(namespace.files[0])
    return read_analysis(first) if is_saved_analysis(first) else None


def _content(saved: "SavedAnalysis", files: Sequence[str]) -> Document | ImportPlan:
    """What a saved analysis opens: its own data, unless other files follow it on the command line."""
    if files[1:]:
        return saved.with_inputs(inputs(files[1:])).content
    try:
        saved.check()
    except Refusal as refusal:
        way_on = msg("{problem} To go on with the data as it is now, name its files after the analysis.")
        raise Refusal(way_on.bind(problem=refusal.message)) from None
    return saved.content


def adjusted(document: Document, namespace: Namespace) -> Document:
    """The document with the options, models and thresholds that were asked for."""
    if saved := _saved(namespace):
        asked = None if namespace.positive is None else document.positive
        document = saved.applied_to(document)
        saved.check_choices(document, _given(namespace, vars(namespace)))
        document = document if asked is None else document.with_positive(asked)
    options = _options(document.options, namespace)
    document = document.with_options(options)
    if namespace.example:
        document = EXAMPLES[namespace.example].followed(document)
    if namespace.no_answer:
        with blamed_on("--no-answer"):
            document.require_two_classes()
        document = document.with_no_answer(namespace.no_answer)
    if not any(model.scores for model in document.cases.models):
        _reject(namespace, ["score_kind"], msg("No column is read as scores. Name one with --score."))
    if namespace.prevalence is not None:
        with blamed_on("--prevalence"):
            document.require_positive()
    return _with_thresholds(_with_models(document, namespace), namespace)


def saved_measure(namespace: Namespace, analysis: Analysis) -> str | None:
    """The `--measure` that a saved analysis holds, where the other flags have left it one that applies."""
    saved = _saved(namespace)
    return saved.measure if saved and saved.measure in analysis.scorecard else None


def focus(namespace: Namespace) -> Focus:
    example = EXAMPLES.get(namespace.example)
    chosen = Focus(measure=example.measure, cell=example.cell, shading=example.shading) if example else Focus()
    if namespace.measure:
        chosen = Focus(measure=namespace.measure)
    return replace(chosen, shading=namespace.shade or chosen.shading)


def _given(namespace: Namespace, settings: Iterable[str]) -> dict[str, Any]:
    return {str(each): value for each in settings if (value := getattr(namespace, each)) is not None}


def _options(options: Options, namespace: Namespace) -> Options:
    return replace(options, **_given(namespace, (field.name for field in fields(Options))))


def _reject(namespace: Namespace, settings: Iterable[str], cause: Message) -> None:
    for setting in _given(namespace, settings):
        with blamed_on(flag_for(setting)):
            raise Refusal(cause)


def _planned(plan: ImportPlan, namespace: Namespace) -> ImportPlan:
    settings = _given(namespace, (*_READING, "positive"))
    for name, value in settings.items():
        if isinstance(value, tuple):  # an empty name says that there is no such column, or no filter
            settings[name] = tuple(filter(None, value))
    return replace(plan, **settings)


def _typed(namespace: Namespace) -> Document:
    counts = _given(namespace, Cell)
    if missing := tuple(flag_for(cell) for cell in Cell if cell not in counts):
        raise Refusal(msg("All four counts are needed. Add {flags}, with 0 where there are none.", flags=missing))
    return Document.from_counts(Counts(**counts), _names(namespace))


def _names(namespace: Namespace) -> ClassNames:
    positive, negative = namespace.positive or POSITIVE, namespace.negative or NEGATIVE
    if show(positive) == show(negative):
        raise Refusal(msg("The two classes need different names. Give both --positive and --negative."))
    return ClassNames(positive, negative)


def _index(setting: str, text: str, names: Sequence[Text]) -> int:
    """The index of a name, given as itself or else by its number from 1."""
    shown = list(map(show, names))
    for spellings in (shown, list(map(str, names)), [str(number + 1) for number in range(len(names))]):
        if text in spellings:
            return spellings.index(text)
    with blamed_on(flag_for(setting), text):
        raise Refusal(msg("Choose one of: {choices}.", choices=listed(shown)))


def _with_models(document: Document, namespace: Namespace) -> Document:
    names = [model.name for model in document.cases.models]
    if namespace.model is not None:
        document = document.with_model(_index("model", namespace.model, names))
    if namespace.versus is None:
        return document
    rival = _index("versus", namespace.versus, names)
    if rival == document.model:
        raise Refusal(msg("A model cannot be tested against itself. Choose two with --model and --versus."))
    return document.with_rival(rival)


def _with_thresholds(document: Document, namespace: Namespace) -> Document:
    for name, setting in _given(namespace, ("threshold", "target")).items():
        with blamed_on(flag_for(name)):
            document = document.with_thresholds(setting)
    return document
