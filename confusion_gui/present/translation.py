"""Messages as text in the current language and wording."""

from fractions import Fraction

from confusion_gui.core.message import Argument, Message, Numeral, PValue, Share, msg, msg_n
from confusion_gui.present import language, numbers, wording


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


class _Filling(str):
    """A placeholder's text, which a translation may word apart when it is 0: `{fn:missed #|missed none}`."""

    def __format__(self, forms: str) -> str:
        if not forms:
            return self
        some, _, none = forms.partition("|")
        return none if self == numbers.count(0) else some.replace("#", self)


class _Shown(dict[str, Argument]):
    """Formats only the arguments that a template uses."""

    def __getitem__(self, key: str) -> str:
        return _Filling(show(super().__getitem__(key)))


def _template(message: Message, n: object) -> str:
    catalogue = language.current().catalogue
    if message.plural is not None and isinstance(n, int):
        return catalogue.ngettext(message.template, message.plural, n)
    return catalogue.gettext(message.template)


def worded_template(message: Message, n: object = None) -> str:
    """A message's template in the current language and wording, for the count `n` if it has plural forms."""
    if (name := wording.current()) == "ml":
        return _template(message, n)
    from confusion_gui.present.wording import rewording

    if whole := rewording.rewritten(name).get(message.template):
        return _template(whole, n)
    return rewording.term_replacer(_template(rewording.terms_of(name), None))(_template(message, n))


def _translated(message: Message) -> str:
    arguments = _Shown(message.arguments)
    return worded_template(message, arguments.get("n")).format_map(arguments)


def tr(template: str, /, **arguments: Argument) -> str:
    return show(msg(template, **arguments))


def tr_n(singular: str, plural: str, n: int, /, **arguments: Argument) -> str:
    return show(msg_n(singular, plural, n, **arguments))
