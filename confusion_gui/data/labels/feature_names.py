"""The names that rule a column out as a trait of the cases."""

from confusion_gui.core.features import A_TIME, AN_ID, ANOTHER_TRUTH, MODEL_OUTPUT, VERDICT
from confusion_gui.core.message import Message
from confusion_gui.data.labels import vocabulary as known
from confusion_gui.data.labels.names import Name

_OF_A_MODEL = (
    (known.PREDICTED - known.RARELY_PREDICTED)
    | known.PROBABILITY
    | known.CONFIDENCE
    | known.LOGIT
    | known.LOG_PROBABILITY
    | {"entropy", "uncertainty", "softmax", "shap"}
)
_OF_AN_ERROR = frozenset({"loss", "logloss", "nll", "brier", "residual", "resid"})


def why_no_feature(name: Name, *, is_flag: bool) -> Message | None:
    """What the name says that a column is, where that is an id, a time, the truth, a verdict or model output.

    A flag, which has two values, is no time: `over_time`.
    """
    if name.is_only(known.SUBJECT | known.ID):
        return AN_ID
    if name.words and name.words[-1] in known.TIME and not is_flag:
        return A_TIME
    if name.is_verdict or name.is_only(_OF_AN_ERROR):
        return VERDICT
    if name.has(_OF_A_MODEL) or (name.score and (name.is_model_output or name.names_a_model)):
        return MODEL_OUTPUT
    return ANOTHER_TRUTH if name.has(known.USUAL_TRUTH) and name.is_plain else None
