"""The columns by which the rows of several files are matched."""

from collections.abc import Iterator, Sequence
from itertools import chain
from itertools import combinations as subsets

from confusion_gui.core.message import msg
from confusion_gui.data.infer.lookup import look_up, no_such_column
from confusion_gui.data.infer.profile import Files, Profile, combinations
from confusion_gui.data.infer.schema import Schema
from confusion_gui.data.labels.names import Hint
from confusion_gui.data.question import Question

_MOST_PARTS = 3
_NEARLY_ALL = 0.9
_MOST_CANDIDATES = 8
_FEWEST_ROWS = 10  # with fewer, any few columns tell the rows apart
_ROWS_TO_COMPARE = 2000
Shared = Sequence[Profile]  # one column of each file


def find_ids(schema: Schema) -> Schema:
    """Gives the role to the same columns of each file, unless rows are paired in their order."""
    files, plan = schema.files, schema.plan
    if len(files) == 1:
        return schema
    if not plan.by_row_order:
        key = [_given(files, title) for title in plan.columns("id")] if plan.id is not None else _guessed(files)
        if plan.id is None and len(key) == 1 and any(_is_shifted(key[0][0], other) for other in key[0][1:]):
            message = msg(
                "“{name}” is counted from 0 in one file and from 1 in another. "
                "Pair the rows in their order, or choose it as the id all the same.",
                name=key[0][0].title,
            )
            raise Question(message, settings=("by_row_order", "id"))
        if key:
            schema = schema.giving("id", [column for shared in key for column in shared], msg("every file has it"))
            names = tuple(shared[0].title for shared in key)
            return schema.stating("join", msg("Rows are matched by “{name}”.", name=names), "id")
        if plan.id is None and _may_be_out_of_order(files):
            message = msg("The files have no id column in common. Choose one, or pair the rows in their order.")
            raise Question(message, settings=("id", "by_row_order"))
    return schema.stating("join", msg("Rows are paired in their order."), "by_row_order" if plan.by_row_order else "id")


def _given(files: Files, title: str) -> Shared:
    found = [look_up(columns, title) for columns in files]
    keys = [key or (_only_id(columns) if any(found) else None) for key, columns in zip(found, files, strict=True)]
    for key, columns in zip(keys, files, strict=True):
        if key is None:
            raise no_such_column(columns, title, "id")
    return list(filter(None, keys))


def _guessed(files: Files) -> list[Shared]:
    """The fewest shared columns that tell the rows apart, those named as ids first."""
    shared = _namesakes(files)
    named = [columns for columns in shared if any(column.is_id for column in columns)]
    others = [own for own in shared if own not in named and not any(map(_may_be_result, own))]
    for key in chain(_keys_among(named), _keys_among([*named, *others])):
        if _is_key(key) and (named or len(key) == 1 or _reorders(key)):
            return list(key)
    if named:
        return [named[0]]  # the join names the duplicate
    only = list(filter(None, map(_only_id, files)))
    return [only] if len(only) == len(files) else []


def _namesakes(files: Files) -> list[Shared]:
    """The columns that every file has, `patient` and `Patient ID` being one."""
    by_name = [
        {"".join(own.name.words).removesuffix("id" * own.is_subject): own for own in columns if not own.is_row_number}
        for columns in files
    ]
    return [[own[name] for own in by_name] for name in by_name[0] if all(name in own for own in by_name)]


def _keys_among(candidates: Sequence[Shared]) -> Iterator[Sequence[Shared]]:
    for size in range(1, _MOST_PARTS + 1):
        yield from subsets(candidates if size == 1 else candidates[:_MOST_CANDIDATES], size)


def _reorders(parts: Sequence[Shared]) -> bool:
    """Whether later files have only the first's combinations of these columns, and not in its order.

    A prediction may be named like its truth, and would bring other combinations.
    """
    if not all(column.is_whole and len(column.sample.codes) >= _FEWEST_ROWS for column in parts[0]):
        return False
    ours, *later = (
        list(zip(*(own.keys_at(own.sample.codes) for own in file), strict=True)) for file in zip(*parts, strict=True)
    )
    return any(theirs != ours for theirs in later) and set(ours).issuperset(chain(*later))


def _is_key(parts: Sequence[Shared]) -> bool:
    """Whether these columns tell each file's rows apart. A part that nearly does so alone has duplicates instead."""
    rows = len(parts[0][0].sample.codes)
    is_needless = len(parts) > 1 and any(combinations(shared[:1]) > _NEARLY_ALL * rows for shared in parts)
    in_each_file = zip(*parts, strict=True)
    return not is_needless and all(combinations(own) == len(own[0].sample.codes) for own in in_each_file)


def _may_be_result(column: Profile) -> bool:
    return column.has_fractions or bool(column.name.truth)


def _only_id(columns: Sequence[Profile]) -> Profile | None:
    ids = [column for column in columns if column.is_id and not column.is_row_number]
    return ids[0] if len(ids) == 1 else None


def _may_be_out_of_order(files: Files) -> bool:
    """Whether a file has an id, or the files have a column in common whose values come in different orders."""
    if any(column.is_id and not column.is_row_number for columns in files for column in columns):
        return True
    numbered = [[own for own in columns if own.is_row_number and own.has_header] for columns in files]
    if not all(numbered) and any(_is_permuted(own) for columns in numbered[1:] for own in columns):
        return True
    first, *later = (list(filter(_tells_rows_apart, columns))[:_MOST_CANDIDATES] for columns in files)
    pairs = [(ours, theirs) for ours in first for theirs in chain(*later)]
    predicting = {own.file for own in chain(*files) if own.name.predicted is Hint.SURE}
    for ours, *copies in _namesakes(files)[:_MOST_CANDIDATES]:
        # Unless another column is named as the prediction, the truth's namesake may be that.
        pairs += [
            (ours, own) for own in copies if own.file in predicting and not (own.name.predicted or own.name.score)
        ]
    return any(_is_shuffled(*pair) for pair in pairs)


def _tells_rows_apart(column: Profile) -> bool:
    is_text = not column.may_be_labels and not column.is_numeric
    is_serial = column.is_unique and len(column.sample.codes) >= _FEWEST_ROWS
    return column.is_id or is_text or (is_serial and not (_may_be_result(column) or column.name.predicted))


def _numbering(column: Profile) -> list[int]:
    """The first rows' values, if they are whole numbers."""
    keys = column.keys_at(column.sample.codes[:_ROWS_TO_COMPARE])
    return list(map(int, keys)) if all(map(str.isdecimal, keys)) and len(keys) >= _FEWEST_ROWS else []


def _is_shifted(column: Profile, other: Profile) -> bool:
    """Whether two files number as many rows, one from 0 and the other from 1."""
    low, high = sorted(sorted(_numbering(own)) for own in (column, other))
    return bool(low) and low == list(range(len(low))) and high == [number + 1 for number in low]


def _is_permuted(column: Profile) -> bool:
    """Whether it has every row's number, out of order. The index that a random split leaves has gaps."""
    numbers = _numbering(column)
    return sorted(numbers) != numbers and sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))


def check_one_truth(schema: Schema) -> Schema:
    """Refuses files that each have a truth, if one id means other cases in them, as it does in two folds."""
    truth, ids = schema.truth, schema.columns("id")
    for copy in (own for columns in schema.free[1:] for own in columns if own.is_namesake_of(truth)):
        ours, theirs = (_by_id(own, [key for key in ids if key.file == own.file]) for own in (truth, copy))
        differ = [ours[key] != theirs[key] for key in ours.keys() & theirs.keys()]
        is_a_truth = copy.name.truth is Hint.SURE or any(model.columns[0].file == 0 for model in schema.models)
        if is_a_truth and not schema.plan.actual and copy.keys == truth.keys and sum(differ) > len(differ) / 10:
            message = msg(
                "“{name}” differs between the files for the same id, so they may hold other cases. "
                "Open each alone, or choose it as the truth to use the first file’s.",
                name=truth.title,
            )
            raise Question(message, settings=("actual",))
    return schema


def _by_id(column: Profile, key: Sequence[Profile]) -> dict[tuple[str, ...], str]:
    """The labels of the first rows."""
    *ids, labels = (own.keys_at(own.sample.codes[:_ROWS_TO_COMPARE]) for own in (*key, column))
    return {own: label for own, label in zip(zip(*ids, strict=True), labels, strict=False) if label in column.keys}


def _is_shuffled(column: Profile, other: Profile) -> bool:
    """Whether two files' columns disagree because values stand on other rows, and not by their rounding or spelling."""
    ours, theirs = (own.keys_at(own.sample.codes[:_ROWS_TO_COMPARE]) for own in (column, other))
    if len(ours) != len(theirs) or ours == theirs:
        return False
    moved = {key for key, paired in zip(ours, theirs, strict=True) if key != paired}
    # Of a long file, the sample holds only some of the values.
    share = 1 / 2 if other.is_whole else 0
    return len(moved.intersection(other.keys_at(other.sample.codes))) > share * len(moved)
