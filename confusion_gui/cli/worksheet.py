"""`--worksheet`: practice problems in place of a report."""

from argparse import Namespace

from confusion_gui.cli import flags
from confusion_gui.cli.errors import blamed_on
from confusion_gui.cli.outputs import format_of, send
from confusion_gui.core.message import msg
from confusion_gui.core.practice.problems import new_seed
from confusion_gui.core.practice.worksheet import Worksheet, parse_seed, parse_size
from confusion_gui.core.refusal import Refusal
from confusion_gui.export.worksheet import render_worksheet
from confusion_gui.present.provenance import flag_for

_ALLOWED = {"format", "output", "wording", *(flag.setting for flag in (*flags.PRACTICE, *flags.GENERAL))}


def write_worksheet(namespace: Namespace) -> None:
    if namespace.worksheet is None:
        with blamed_on("--seed"):
            raise Refusal(msg("It applies only to --worksheet."))
    for setting, value in vars(namespace).items():
        if setting not in _ALLOWED and value not in (None, []):
            with blamed_on(value[0] if setting == "files" else flag_for(setting)):
                raise Refusal(msg("It does not go with --worksheet, which makes up its own counts."))
    with blamed_on("--worksheet", namespace.worksheet):
        size = parse_size(namespace.worksheet)
    with blamed_on("--seed", namespace.seed):
        sheet = Worksheet(new_seed() if namespace.seed is None else parse_seed(namespace.seed), size)
    format_id = format_of(namespace)
    send(render_worksheet(format_id, sheet), format_id, namespace.output)
