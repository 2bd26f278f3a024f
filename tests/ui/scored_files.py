"""Files of scores for the Scores and Compare tabs."""

from importlib.resources import files

import pandas as pd
from sklearn.metrics import confusion_matrix

EXAMPLES = files("confusion_gui.resources") / "examples"
SCREENING = pd.read_csv(EXAMPLES / "synthetic-screening.csv")
TWO_MODELS = pd.read_csv(EXAMPLES / "synthetic-two-models.csv")


def open_columns(user, folder, tab, columns):
    path = folder / "scores.csv"
    pd.DataFrame(columns).to_csv(path, index=False)
    user.drop(path)
    user.open_tab(tab)


def matrix(actual, flagged):
    return tuple(confusion_matrix(actual, flagged, labels=[True, False]).ravel().tolist())
