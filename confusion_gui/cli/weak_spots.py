"""The search that `--weak-spots` asks for."""

from argparse import Namespace

from confusion_gui.cli import console
from confusion_gui.cli.errors import blamed_on
from confusion_gui.core.analysis import Analysis
from confusion_gui.core.message import msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.data.weak_spots import find_weak_spots


def with_weak_spots(analysis: Analysis, namespace: Namespace) -> Analysis:
    with blamed_on("--weak-spots"), console.progress() as progress:
        if namespace.cell:
            raise Refusal(msg("They belong to the report, which --cell replaces."))
        return analysis.with_weak_spots(find_weak_spots(analysis.document, namespace.measure or "accuracy", progress))
