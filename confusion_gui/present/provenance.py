"""Where the numbers came from, in the words that the file strip and the reports share."""

from confusion_gui.core.analysis import Analysis
from confusion_gui.core.document import Document
from confusion_gui.core.message import Message, Numeral, Share, msg
from confusion_gui.core.refusal import Refusal
from confusion_gui.core.roles import ROLES
from confusion_gui.core.scores import Kind
from confusion_gui.core.source import Assumption, LeftOut, Source, UnusedColumn
from confusion_gui.core.tally import NO_ANSWER_RULES, NoAnswerRule
from confusion_gui.present.estimates import value_text
from confusion_gui.present.translation import show, tr, tr_n

SCORE_KINDS: dict[Kind, Message] = {
    "probability": msg("probability"),
    "percent": msg("percentage"),
    "logit": msg("logit"),
    "log-probability": msg("log probability"),
    "confidence": msg("confidence in the predicted class"),
    "marker": msg("marker, on a scale of its own"),
}


def file_names(source: Source) -> str:
    return " + ".join(show(each.name) for each in source.plan.inputs)


def rows_text(source: Source) -> str:
    return tr_n(
        "{n} row read, {used} used, {left_out} left out",
        "{n} rows read, {used} used, {left_out} left out",
        source.rows_read,
        used=source.rows_used,
        left_out=source.rows_left_out,
    )


def left_out_text(left_out: LeftOut) -> str:
    text = tr_n("{n} row: {reason}", "{n} rows: {reason}", left_out.rows, reason=left_out.reason)
    if not left_out.lines:
        return text
    lines = show(tuple(map(Numeral, left_out.lines))) + ("…" if left_out.rows > len(left_out.lines) else "")
    return tr_n("{text} (line {lines})", "{text} (lines {lines})", len(left_out.lines), text=text, lines=lines)


def columns_used(source: Source) -> list[tuple[str, str]]:
    """Each role that a column plays, with the columns that play it."""
    plan = source.choices.guessed
    return [(show(role.title), show(plan.columns(name))) for name, role in ROLES.items() if plan.columns(name)]


def against_rest_text(document: Document) -> str:
    """A sentence that says which class stands against the rest; empty where none does."""
    if document.scope != "one_against_rest":
        return ""
    return tr(
        "These measures are “{positive}” against the other {others} classes.",
        others=len(document.cases.labels) - 1,
        positive=document.names.positive,
    )


def rule_text(document: Document) -> str:
    """The rule by which the positive class is predicted; empty while saved predictions decide."""
    scores, threshold = document.scores, document.threshold
    if scores is None or threshold is None:
        return ""
    return tr(
        "“{label}” when {score} {sign} {threshold} ({origin}).",
        label=document.names.positive,
        sign="<" if document.mirrors(scores) else "≥",
        score=scores.name,
        threshold=threshold.value,
        origin=threshold.origin,
    )


def threshold_text(document: Document) -> str:
    """The rule, with a warning where it was tuned on the rows that it is judged by."""
    text = rule_text(document)
    if document.threshold and document.threshold.tuned:
        return text + " " + tr("A threshold chosen on these rows tends to flatter them; confirm it on other data.")
    return text


def looks_like_text(column: UnusedColumn) -> str:
    """What an unused column seems to be, as a phrase; empty where it seems to be nothing that matters."""
    if column.looks_like is None:
        return ""
    phrases = {
        "model": msg("could be another model"),
        "truth": msg("could be the actual class"),
        "weight": msg("could be case weights"),
        "split": msg("could mark the test rows"),
    }
    role = ROLES.get(column.looks_like)
    otherwise = msg("could be the “{role}” column", role=role.title) if role else msg("could change the result")
    return show(phrases.get(column.looks_like, otherwise))


def unused_text(source: Source) -> str:
    """A sentence that names the unused columns which may matter; empty where none may."""
    notable = [f"“{column.name}” ({looks_like_text(column)})" for column in source.unused if column.looks_like]
    return tr("Not used, but may matter: {columns}.", columns=at_most(notable, 6)) if notable else ""


def at_most(texts: list[str], most: int) -> str:
    """A list of texts, cut short with how many more there are."""
    listed = show(tuple(texts[:most]))
    return listed if len(texts) <= most else tr("{listed} and {more} more", listed=listed, more=len(texts) - most)


def no_answers_sentence(cases: int, rule: NoAnswerRule) -> str:
    return tr_n(
        "{n} case has no answer, {rule}.", "{n} cases have no answer, {rule}.", cases, rule=NO_ANSWER_RULES[rule]
    )


def no_answer_text(analysis: Analysis) -> str:
    """How the cases with no answer count, and the result without them; empty where there are none."""
    document, answered = analysis.document, analysis.answered
    if not document.no_answers:
        return ""
    text = no_answers_sentence(document.no_answers, document.setup.no_answer)
    if answered is None:
        return text
    figures = {each: value_text(answered[each]) for each in ("recall", "specificity", "accuracy")}
    return f"{text} " + tr(
        "On the answered cases alone, recall is {recall}, specificity {specificity} and accuracy {accuracy}.", **figures
    )


def weighty_assumptions(document: Document) -> list[Assumption]:
    """Those that change what the result means, and so are said beside it."""

    def is_weighty(assumption: Assumption) -> bool:
        if assumption.id == "split":
            return document.split is not None and document.split.purpose == "training"
        return assumption.setting in ("rows_are", "runs", "weight", "cluster") or assumption.id == "saved_analysis"

    return list(filter(is_weighty, document.source.assumptions)) if document.source else []


def sampling_texts(document: Document) -> list[str]:
    """That the result is weighted, and that its intervals allow for clusters, where they are so."""
    sampling = document.cases.tally.sampling
    if sampling is None:
        return []
    return [tr("Weighted")] * sampling.is_weighted + [tr("Intervals allow for clusters")] * sampling.is_clustered


def subject_texts(document: Document, *, with_sampling: bool = True) -> list[str]:
    """Which class, model and rows a result is about, each as a short text."""
    if document.scope == "all_classes":
        texts = [tr("All {classes} classes", classes=len(document.cases.labels))]
    elif subject := document.names.against_rest:
        texts = [show(subject)]
    else:
        texts = [f"{tr('Positive class')}: “{show(document.names.positive)}”"]
    if len(document.cases.models) > 1:
        texts.append(f"{tr('Model')}: “{show(document.cases.models[document.model].name)}”")
    texts += sampling_texts(document) if with_sampling else []
    if document.split:
        texts.append(tr("Only the “{split}” rows", split=document.split.name))
    if document.source and (conditions := document.source.plan.columns("where")):
        texts.append(tr("Only the rows where {conditions}", conditions=conditions))
    return texts


def context_texts(analysis: Analysis) -> tuple[str, ...]:
    """All that a figure depends on, to go wherever it is copied: class, model, rows, cut-off and prevalence."""
    document, prevalence = analysis.document, analysis.document.options.prevalence
    texts = [*subject_texts(document), threshold_text(document), no_answer_text(analysis)]
    if prevalence is not None and document.scope != "all_classes":
        texts.append(tr("Adjusted values are at a prevalence of {share}", share=Share(prevalence, in_full=True)))
    if document.source and document.source.layout in ("rows", "joined"):
        texts.append(f"{file_names(document.source)}: {rows_text(document.source)}")
    return tuple(filter(None, texts))


def flag_for(setting: str) -> str:
    """The command's flag for a setting of the plan or the options."""
    return "--" + setting.replace("_", "-")


def failure_message(error: BaseException) -> Message:
    """What the user is told of any exception, in place of a traceback."""
    if isinstance(error, Refusal):
        return error.message
    return msg("Something went wrong inside the program: {error}", error=f"{type(error).__name__}: {error}")
