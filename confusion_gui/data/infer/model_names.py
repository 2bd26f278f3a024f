"""What each model is called."""

from collections import Counter

from confusion_gui.core.message import Text, msg
from confusion_gui.data.infer.schema import Schema


def model_names(schema: Schema) -> list[Text]:
    """Each model's name: its column's title, or its file's name where that tells the models apart."""
    firsts = [model.columns[0] for model in schema.models]
    titles = [
        " ".join(model.scores.name.words) or str(first.file_name)
        if model.scores and not model.labels and len(model.columns) > 1
        else first.title
        for model, first in zip(schema.models, firsts, strict=True)
    ]
    per_file = Counter(first.file for first in firsts)
    names: list[Text] = []
    for first, title in zip(firsts, titles, strict=True):
        if titles.count(title) == 1 and (first.file == schema.truth.file or title != schema.truth.title):
            names.append(title)
        elif per_file[first.file] == 1:
            names.append(first.file_name)
        else:
            names.append(msg("{name} ({detail})", name=first.file_name, detail=title))
    return [
        name if names.count(name) == 1 else msg("{name} ({detail})", name=name, detail=at)
        for at, name in enumerate(names, 1)
    ]
