"""Where each result goes. All that can be refused is refused before anything is written."""

import os
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from confusion_gui.cli import console
from confusion_gui.cli.errors import blamed_on
from confusion_gui.cli.flags import ChartFile
from confusion_gui.cli.inputs import STANDARD_INPUT
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.export import FORMATS, chart_bytes, render
from confusion_gui.export.files import protect, write_file
from confusion_gui.export.formats import NOT_TEXT, format_for
from confusion_gui.present.figures import FIGURES, heatmap_of
from confusion_gui.present.focus import Focus
from confusion_gui.present.provenance import flag_for

_INPUT_DESCRIPTOR = 0


def check_destinations(namespace: Namespace) -> None:
    """What can be known before a long read."""
    charts = (chart.path for chart in namespace.chart or ())
    wanted = (namespace.output, namespace.save_counts, namespace.save_analysis, *charts)
    paths = [path for path in wanted if path and not _is_stdout(path)]
    for path in filter(Path.is_file, paths):
        protect(path, (_INPUT_DESCRIPTOR if name == STANDARD_INPUT else Path(name) for name in namespace.files))
    is_printed_twice = all(path and _is_stdout(path) for path in (namespace.save_counts, namespace.save_analysis))
    if is_printed_twice or len(set(map(os.path.realpath, paths))) < len(paths):
        raise Refusal(msg("Two results would go to the same file. Give each a name of its own."))
    for setting in ("brief", "title", "weak_spots"):
        if namespace.cell and getattr(namespace, setting):
            with blamed_on(flag_for(setting)):
                raise Refusal(msg("It belongs to the report, which --cell replaces."))
    format_of(namespace)


def unmet_requirements(analysis: Analysis, namespace: Namespace) -> list[str]:
    """A sentence for each requirement that fails. Refuses one whose measure this input cannot give."""
    if not namespace.require:
        return []
    from confusion_gui.core.requirements import LEFT_OUT
    from confusion_gui.present.requirements import unmet_texts

    for requirement in namespace.require:
        if requirement.subject != LEFT_OUT:
            _check_measure(analysis, requirement.subject, "--require")
    return unmet_texts(namespace.require, analysis)


def deliver(analysis: Analysis, focus: Focus, namespace: Namespace) -> None:
    if namespace.measure:
        _check_measure(analysis, namespace.measure, "--measure")
    if namespace.weak_spots:
        analysis = _with_weak_spots(analysis, namespace.measure or "accuracy")
    card = analysis.scorecard
    measure_id = card.nearest(focus.measure) if namespace.measure or namespace.example else card.headline[0]
    focus = replace(focus, measure=measure_id, title=(namespace.title or "").strip(), is_brief=bool(namespace.brief))
    focus = replace(focus, requirements=namespace.require or ())
    format_id, document = format_of(namespace), analysis.document
    if namespace.cell:
        from confusion_gui.cli.cell_rows import cell_rows

        result: str | Iterable[str] = cell_rows(document, namespace.cell, format_id)
    else:
        result = render(format_id, analysis, focus)
    saved = _saved(document, namespace)
    images = {chart.path: _image(chart, analysis, focus) for chart in namespace.chart or ()}
    for path, image in images.items():
        write_file(path, image, analysed=document)
    for path, text in saved.items():
        send(text, "csv", path, document)
    if namespace.output or not any(map(_is_stdout, saved)):
        send(result, format_id, namespace.output, document)


def _with_weak_spots(analysis: Analysis, measure_id: str) -> Analysis:
    from confusion_gui.data.weak_spots import find_weak_spots

    with blamed_on("--weak-spots"), console.progress() as progress:
        return analysis.with_weak_spots(find_weak_spots(analysis.document, measure_id, progress))


def _saved(document: Document, namespace: Namespace) -> dict[Path, str]:
    """The text of each file that is to open again."""
    texts = {}
    if path := namespace.save_counts:
        from confusion_gui.export.saved import counts_text

        with blamed_on("--save-counts"):
            texts[path] = counts_text(document, path.suffix)
    if path := namespace.save_analysis:
        from confusion_gui.core.saved_analysis import analysis_text

        with blamed_on("--save-analysis"):
            texts[path] = analysis_text(
                document, Path() if _is_stdout(path) else path.parent, measure=namespace.measure
            )
    return texts


def send(content: str | Iterable[str], format_id: str, path: Path | None, analysed: Document | None = None) -> None:
    if path is None or _is_stdout(path):
        console.write(content, format_id)
    else:
        write_file(path, content, analysed=analysed)


def _is_stdout(path: Path) -> bool:
    """Renaming over the file behind /dev/stdout would undo the shell's `>>`."""
    return path.as_posix() in ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


def format_of(namespace: Namespace) -> str:
    extension = namespace.output.suffix.lower() if namespace.output else ""
    if extension in NOT_TEXT:
        with blamed_on("--output", str(namespace.output)):
            raise Refusal(
                msg(
                    "The command writes {extensions}. Charts are saved with --chart, and PDF reports from the window.",
                    extensions=tuple(each.extensions[0] for each in FORMATS.values()),
                )
            )
    return namespace.format or format_for(extension) or "text"


def _check_measure(analysis: Analysis, measure_id: str, flag: str) -> None:
    card = analysis.scorecard
    if measure_id in card:
        return
    with blamed_on(flag, measure_id):
        if measure_id not in card.measures:
            analysis.document.require_positive()
            raise Refusal(msg("It applies only to more than two classes, with none of them positive."))
        if card.measures[measure_id].needs_probabilities:
            _refuse_for_lack_of_probabilities(analysis)
        if card.measures[measure_id].needs_scores:
            raise Refusal(msg("It needs scores."), settings=("score",))
        if card.measures[measure_id].needs_order:
            raise Refusal(msg("It needs classes that have an order."), settings=("order",))
        raise Refusal(msg("It needs --prevalence."))


def _refuse_for_lack_of_probabilities(analysis: Analysis) -> NoReturn:
    from confusion_gui.core.calibration import why_no_calibration

    raise Refusal(why_no_calibration(analysis.scorecard), settings=("score",))


def _image(chart: ChartFile, analysis: Analysis, focus: Focus) -> bytes:
    possible = tuple(figure_id for figure_id, kind in FIGURES.items() if kind.applies(analysis))
    figure_id = heatmap_of(analysis) if chart.figure_id == "heatmap" else chart.figure_id
    if figure_id not in possible:
        with blamed_on("--chart", figure_id):
            analysis.document.require_positive()
            if figure_id in ("calibration", "net-benefit"):
                _refuse_for_lack_of_probabilities(analysis)
            raise Refusal(msg("This input has nothing for that chart. It has: {choices}.", choices=possible))
    return chart_bytes(figure_id, analysis, focus, chart.image_type)
