"""Random files that cross the features, each with its flags and the rows that those flags should leave."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.special import logit, softmax

CODINGS = (["no", "yes"], ["benign", "malignant"], [0, 1], ["low", "mid", "high"], [0, 1, 2, 3])
SCALES = {  # the word in each kind's titles, and its values from probabilities
    "probability": ("prob", lambda p: p),
    "percent": ("score", lambda p: np.round(100 * p, 6)),
    "logit": ("logit", logit),
    "log-probability": ("log_prob", np.log),
    "marker": ("score", lambda p: np.round(7 + 300 * p, 6)),
}


@dataclass
class Study:
    classes: list
    table: pd.DataFrame  # a row for each case
    models: dict = field(default_factory=dict)  # by name, its column of predictions and those of its scores
    flags: dict = field(default_factory=dict)  # as keywords
    kind: str = "probability"
    on_show: str = "svm"
    file: pd.DataFrame = None
    rows: pd.DataFrame = None  # those that the result should be about

    @property
    def arguments(self):
        listed = ((name, value if isinstance(value, list) else [value]) for name, value in self.flags.items())
        return [f"--{name.replace('_', '-')}={each}" for name, values in listed for each in values]


def random_study(seed):
    random = np.random.default_rng(seed)
    classes, size = CODINGS[random.integers(len(CODINGS))], 400
    codes = random.integers(len(classes), size=size)
    table = pd.DataFrame({"id": np.arange(size) + 1000, "actual": np.array(classes)[codes]})
    table = table.assign(site=random.choice(["north", "south"], size), age=random.integers(18, 90, size))
    study = Study(classes, table)
    _add_models(study, codes, random)
    _add_design(study, random)
    _add_choices(study, random)
    study.file = _long_form(study) if len(study.models) > 1 and random.random() < 0.4 else study.table
    if len(study.models) > 1 and random.random() < 0.5:
        study.on_show = "tree"
    return study


def _add_models(study, codes, random):
    classes, table = study.classes, study.table
    has_labels, has_scores = [(True, False), (False, True), (True, True)][random.integers(3)]
    study.kind = str(random.choice(list(SCALES) if len(classes) == 2 else ["probability", "logit"]))
    word, scaled = SCALES[study.kind]
    abstains = has_labels and isinstance(classes[0], str) and len(classes) == 2 and random.random() < 0.5
    for name in ["svm", "tree", "forest"][: random.integers(1, 4)]:
        logits = random.normal(size=(len(codes), len(classes))) + 1.5 * np.eye(len(classes))[codes]
        shares, scores = softmax(logits, axis=1), {}
        if has_labels:
            table[f"{name}_pred"] = np.array(classes)[logits.argmax(axis=1)]
        if abstains:
            table.loc[random.random(len(table)) < 0.1, f"{name}_pred"] = "indeterminate"
            study.flags["no_answer"] = str(random.choice(["wrong", "exclude", "positive", "negative"]))
        if has_scores and len(classes) == 2:
            scores = {f"{name}_{word}": scaled(shares[:, 1].round(2).clip(0.01, 0.99))}
        elif has_scores:
            values = logits if study.kind == "logit" else shares
            scores = {f"{name}_{word}_{label}": values[:, at] for at, label in enumerate(classes)}
        for column, values in scores.items():
            table[column] = values
        study.models[name] = (f"{name}_pred" if has_labels else None, list(scores))
    if has_scores and len(classes) == 2:
        study.flags |= {"score_kind": study.kind, "score_for": classes[1]}
        if study.kind == "marker" or random.random() < 0.5:
            study.flags["threshold"] = float(scaled(np.float64(0.405)))


def _add_design(study, random):
    table, flags = study.table, study.flags
    kept = pd.Series(True, table.index)
    if random.random() < 0.4:
        table["split"] = random.choice(["train", "val", "test"], len(table), p=[0.2, 0.2, 0.6])
        kept &= table["split"] == "test"
    if random.random() < 0.4:
        flags["where"] = ["age>=30", "age!=50"]
        kept &= (table["age"] >= 30) & (table["age"] != 50)
    if random.random() < 0.4:
        table["sample_weight"] = random.integers(1, 40, len(table)) / 8
    if random.random() < 0.3:
        table["family"] = [f"f{each}" for each in random.integers(60, size=len(table))]
        flags["cluster"] = "family"
    study.rows = table[kept]


def _add_choices(study, random):
    def maybe(**flags):
        if random.random() < 0.35:
            study.flags |= {name: each[random.integers(len(each))] for name, each in flags.items()}

    if len(study.classes) == 2:
        study.flags["positive"] = study.classes[1]
    maybe(positive=study.classes)
    maybe(group=["site"])
    if "group" not in study.flags:
        maybe(group=["age", ["site", "age"]], bands=["age=40,65"])
    if study.classes[0] == "low":
        maybe(order=["low,mid,high"])
    if "positive" in study.flags:
        maybe(prevalence=[0.02])
    maybe(level=[0.9, 0.99], beta=[0.5, 3])
    maybe(intervals=["classic"])
    maybe(wording=["clinical", "agreement"])


def _long_form(study):
    """The same cases, once for each model."""
    own = [column for column in study.table if column.partition("_")[0] in study.models]
    parts = (
        study.table.drop(columns=own).assign(
            model=name, **{each.removeprefix(f"{name}_"): study.table[each] for each in own if each.startswith(name)}
        )
        for name in study.models
    )
    return pd.concat(parts)
