"""Reads the command line of `confusion-report` and of the window."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, HelpFormatter, Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import NoReturn, cast, get_args

from confusion_gui import __version__
from confusion_gui.cli import console, flags
from confusion_gui.cli.errors import blamed_on
from confusion_gui.cli.flags import Flag
from confusion_gui.cli.message_box import show_message
from confusion_gui.core.message import Message, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.export.characters import wrapped
from confusion_gui.present import language, wording
from confusion_gui.present.translation import show, tr

Groups = Mapping[Message, tuple[Flag, ...]]


class _Layout(HelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=24, width=80)

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrapped(text, width)  # never at a hyphen, which ids have


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(msg("The command line could not be read ({cause}). See --help.", cause=message))


def parse(argv: Sequence[str], *, prog: str, with_output: bool) -> Namespace:
    """The flags' values, each None where it was not given. Switches to `--lang` and `--wording`.

    Raises a Refusal for a bad command line, and SystemExit after showing the help or the version.
    """
    groups = {
        msg("Counts and classes"): flags.COUNTS,
        msg("From published rates"): flags.RATES,
        msg("Reading a file (each is guessed where it is not given)"): flags.READING,
        msg("Analysis"): flags.ANALYSIS,
        **({msg("Output"): flags.OUTPUT, msg("Practice"): flags.PRACTICE} if with_output else {}),
        msg("General"): flags.GENERAL,
    }
    known = {name: flag for group in groups.values() for flag in group for name in (flag.name, flag.short) if name}
    _switch_language(argv)
    options, files = _separated(argv, known)
    parser = _parser(prog, groups)
    if {"--help", "-h", "--version"} & set(options):
        text = f"{prog} {__version__}\n" if "--version" in options else _help(prog, parser)
        if sys.stdout is None:  # and no message box holds all the flags
            opening = "\n\n".join(text.strip().split("\n\n")[:2])
            show_message(f"{opening}\n\n{tr('For the flags, run confusion-report --help.')}", is_error=False)
        else:
            console.write(text)
        raise SystemExit(0)
    namespace = parser.parse_args(options, Namespace(files=files))
    for flag in dict.fromkeys(known.values()):
        _convert(flag, namespace)
    wording.set_wording(namespace.wording or "ml")
    return namespace


def system_language() -> str:
    """The language of the system's locale where there is a translation, and otherwise English."""
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    code = setting.replace(":", "_").replace(".", "_").partition("_")[0]
    if code in ("", "C", language.ENGLISH) or code not in language.available():
        return language.ENGLISH
    return code


def _switch_language(argv: Sequence[str]) -> None:
    """Switch language before anything else is read, so that help and errors are in it."""
    code, digits = language.current().code, "native"
    for word, following in zip(argv, [*argv[1:], ""], strict=False):
        name, _, value = word.partition("=")
        if name in ("--lang", "--digits") and (text := value or following):
            with blamed_on(name, text):
                if name == "--lang":
                    code = flags.choose(text, language.available())
                else:
                    digits = flags.choose(text, get_args(language.Digits))
            language.set_language(code, cast(language.Digits, digits))


def _separated(argv: Sequence[str], known: Mapping[str, Flag]) -> tuple[list[str], list[str]]:
    """The flags and the files. Each value is tied to its flag, since argparse would take -1e-3 for another flag."""
    options: list[str] = []
    files: list[str] = []
    words = iter(argv)
    for word in words:
        name, equals, _ = word.partition("=")
        if word == "--":
            files += words
        elif word == "-" or not word.startswith("-"):
            files.append(word)
        elif name not in known:
            raise _unknown(name, known)
        elif equals or known[name].value is None:
            options.append(word)
        else:
            options.append(f"{known[name].name}={_value(known[name], words, known)}")
    return options, files


def _value(flag: Flag, words: Iterator[str], known: Mapping[str, Flag]) -> str:
    value = next(words, "--")
    if value == "--" or value.partition("=")[0] in known:
        raise Refusal(msg("{flag} needs a value after it ({text}).", flag=flag.name, text=flag.help))
    return value


def _unknown(name: str, known: Mapping[str, Flag]) -> Refusal:
    from difflib import get_close_matches

    likely = [each for each in known if each.startswith(name)] or get_close_matches(name.lower(), known, 1, 0.75)
    if likely:
        return Refusal(msg("There is no flag “{name}”. Did you mean {flag}?", name=name, flag=likely[0]))
    return Refusal(msg("There is no flag “{name}”. See --help.", name=name))


def _parser(prog: str, groups: Groups) -> ArgumentParser:
    parser = _Parser(prog, usage=SUPPRESS, add_help=False, allow_abbrev=False, formatter_class=_Layout)
    for title, members in groups.items():
        group = parser.add_argument_group(show(title))
        for flag in members:
            names, text = filter(None, (flag.short, flag.name)), show(flag.help).replace("%", "%%")
            if flag.value is None:
                group.add_argument(*names, action="store_true", default=None, help=text)
            else:
                group.add_argument(*names, action="append" if flag.repeats else "store", metavar=flag.value, help=text)
    return parser


def _help(prog: str, parser: ArgumentParser) -> str:
    parser.description = tr(
        "Measures a classifier or a test from four counts, or from a file of actual and predicted classes. "
        "With two files, the first holds the truth. The name - is standard input."
    )
    forms = ("--tp 1 --fn 9 --fp 2 --tn 88", "FILE [PREDICTIONS] [...]", "--example recall")
    return "".join(f"{prog} {form}\n" for form in forms) + f"\n{parser.format_help()}"


def _convert(flag: Flag, namespace: Namespace) -> None:
    given = getattr(namespace, flag.setting)
    if given is not None and flag.value is not None:
        values = []
        for text in given if flag.repeats else [given]:
            with blamed_on(flag.name, text):
                values.append(flag.read(text))
        setattr(namespace, flag.setting, tuple(values) if flag.repeats else values[0])
