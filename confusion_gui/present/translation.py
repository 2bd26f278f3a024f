"""Messages as text in the current language."""

from fractions import Fraction

from confusion_gui.core.message import Argument, Message, Numeral, PValue, Share, msg, msg_n
from confusion_gui.present import language, numbers


def show(argument: Argument) -> str:
    """A message, a number, or the user's own text, which comes back untouched."""
    match argument:
        case str():
            return argument
        case Message():
            return _translated(argument)
        case int():
            return numbers.count(argument)
        case float():
            return numbers.in_full(argument)
        case Fraction():
            return numbers.decimal(argument)
        case Share(value, in_full):
            return f"{numbers.percent_figure(value)}%" if in_full else numbers.percent(value)
        case Numeral(value):
            return numbers.local(str(value))
        case PValue(value):
            return numbers.p_value(value)
        case tuple():
            return ", ".join(map(show, argument))


class _Count(str):
    """A count, which a translation may word apart when it is 0: `{fn:missed #|missed none}`."""

    def __format__(self, forms: str) -> str:
        some, _, none = forms.partition("|")
        return none if none and self == numbers.count(0) else (some or "#").replace("#", self)


class _Shown(dict[str, Argument]):
    """Formats only the arguments that a template uses."""

    def __getitem__(self, key: str) -> str:
        argument = super().__getitem__(key)
        return _Count(show(argument)) if isinstance(argument, int) else show(argument)


def _translated(message: Message) -> str:
    catalogue, arguments = language.current().catalogue, _Shown(message.arguments)
    n = arguments.get("n")
    if message.plural is not None and isinstance(n, int):
        return catalogue.ngettext(message.template, message.plural, n).format_map(arguments)
    return catalogue.gettext(message.template).format_map(arguments)


def tr(template: str, /, **arguments: Argument) -> str:
    return show(msg(template, **arguments))


def tr_n(singular: str, plural: str, n: int, /, **arguments: Argument) -> str:
    return show(msg_n(singular, plural, n, **arguments))
