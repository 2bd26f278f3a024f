"""Text as people save it."""

# ruff: noqa: E501 (one sample to a line)

import gzip

import pytest

from tests.data.support import KNOWN, KNOWN_AUC, assumed, auc, left_out, named, read, refusal, table

PLAIN = table("actual,predicted", "{a},{p}")
WIDER = table("id,actual,predicted,score", "{i},{a},{p},{s}")
WORDS = table("actual,predicted", "{a},{p}", ("gutartig", "bösartig"))
SPACED_WORDS = ("not spam", "spam")

SAVED = {
    "tabs": PLAIN.replace(",", "\t"),
    "semicolons": PLAIN.replace(",", ";"),
    "bars": PLAIN.replace(",", "|"),
    "spaces": PLAIN.replace(",", " "),
    "declared separator": "sep=;\r\n" + PLAIN.replace(",", ";"),
    "declared rare separator": "sep=^\n" + PLAIN.replace(",", "^"),
    "decimal commas": WIDER.replace(",", ";").replace(".", ","),
    "spaces and decimal commas": WIDER.replace(",", " ").replace(".", ","),
    "quoted decimal commas": table("actual,score", '{a},"{s}"').replace(".", ","),
    "title": "My results\n\n" + PLAIN,
    "title that names both roles": "Actual vs predicted\n" + PLAIN,
    "title with a comma": "Results, run 3\n" + PLAIN,
    "padded title": "Report,,,\n,,,\n" + WIDER,
    "metadata as wide as the table": "Model,ResNet\nDate,2024-01-05\nRun,1\n\n" + PLAIN,
    "long metadata": "".join(f"setting {n}: {n}\n" for n in range(40)) + WIDER,
    "comments": "# made by train.py\n# seed=1, folds=5\n" + PLAIN,
    "many comments": "# a line of settings: one, two and three\n" * 100 + "#\n" + PLAIN.replace(",", " "),
    "comments and no header": "# the true labels, and the scores\n#not for training use\n" + table("", "{a} {s}"),
    "a column called #": table("#,actual,predicted", "{i},{a},{p}"),
    "ids that start with #": table("", "#{i},{s},{a}"),
    "stray quotes among tabs": table("text\tactual\tpredicted", "t{i}\t{a}\t{p}").replace("t2", '"Great').replace("t9", 'so it is"'),
    "a quoted cell with commas on each line": table("text,actual,predicted", '"one, two, three\nfour, five, six\nseven",{a},{p}'),
    "header as a comment": table("# y_true y_pred", "{a}.000000e+00 {p}.000000e+00"),
    "units": table("actual,predicted,age\n(0/1),(0/1),years", "{a},{p},4{i}"),
    "units over words": table("actual,predicted\n[-],[-]", "{a},{p}", ("no", "yes")),
    "Orange's three header rows": table("actual\tpredicted\ndiscrete\tdiscrete\nclass\tmeta", "{a}\t{p}", ("no", "yes")),
    "empty rows": PLAIN.replace("\n", "\n\n"),
    "rows of separators": WIDER.replace("\n3,", "\n,,,\n3,") + ",,,\n,\n   \n",
    "totals": WIDER + "Total,4,5,5.39\n",
    "totals and means": WIDER + "\nSum,4,5,\nAverage,0.33,0.42,0.45\n",
    "totals in the label column": PLAIN + "Total,12\n",
    "unnamed totals": WIDER + ",4,5,\n",
    "footnote": PLAIN + "\nSource: the lab\n",
    "trailing separators": PLAIN.replace("\n", ",\n"),
    "trailing separators under the header": table("actual,predicted", "{a},{p},"),
    "trailing separator in the header": table("actual,predicted,", "{a},{p}"),
    "some trailing separators": PLAIN.replace("1,1\n", "1,1,,\n"),
    "notes beside the table": table("actual,predicted,,", "{a},{p},,").replace("1,0,,", "1,0,,check this"),
    "a summary at the side": table("actual,predicted,,TP,FN,FP,TN", "{a},{p},,,,,").replace(",,,,,", ",,9,9,9,9", 1),
    "measures underneath": PLAIN + "\nAccuracy,0.75\nRecall,0.75\nF1 score,0.67\n",
    "a matrix underneath": table("id,actual,predicted", "{i},{a},{p}") + "\n,Predicted 0,Predicted 1\nActual 0,6,2\nActual 1,1,3\n",
    "saved without being split": table('"actual,predicted"', '"{a},{p}"'),
    "ids that look like measures": table("id,actual,predicted", "f{i},{a},{p}").replace("f1,", "tp,").replace("f12", "f1"),
    "spaces after separators": WIDER.replace(",", ", "),
    "spaces before quotes": table('"note", "actual", "predicted"', '"a, b", "{a}", "{p}"'),
    "single quotes": table("'actual','predicted'", "'{a}','{p}'"),
    "leading empty column": table(",actual,predicted", ",{a},{p}"),
    "windows": PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r"),
    "doubled returns": PLAIN.replace("\n", "\r\r\n"),
    "no last line end": PLAIN.strip(),
    "end of file mark": PLAIN + "\x1a",
    "quoted line breaks": table("text,actual,predicted", '"one,\n""two""\n{i}",{a},{p}'),
    "line break in the header": table('"Actual\nclass","Predicted\nclass"', "{a},{p}"),
    "inch marks": table("item,actual,predicted", '{i}" nail,{a},{p}'),
    "prose": table("text,label,prediction", "a true story; the real test of {i} | all,{a},{p}"),
    "code fence": f"```csv\n{PLAIN}```\n",
    "markdown": table("| **actual** | **predicted** |\n|:--|--:|", "| {a} | {p} |", SPACED_WORDS),
    "psql": table(" actual | predicted\n--------+----------", "      {a} |         {p}") + "(12 rows)\n",
    "spark": table("+-----+----------+\n|label|prediction|\n+-----+----------+", "|  {a}.0|       {p}.0|") + "+-----+----------+\n",
    "box drawing": table("┌────────┬──────┐\n│ actual │ pred │\n├────────┼──────┤", "│ {a} │ {p} │") + "└────────┴──────┘\n",
    "printed data frame": table("    actual  predicted", "{i:<2}       {a}          {p}"),
    "aligned words": table("Actual class   Predicted class", "{a:<15}{p}", SPACED_WORDS),
    "write.table": table('"obs" "pred"', '"{i}" "{a}" "{p}"', SPACED_WORDS),
    "fixed width with gaps": "=== Predictions on test data ===\n\n"
    + table("    inst#     actual  predicted error prediction", "{i:9} {a:>10} {p:>10} @{a}{p} {c:10}", ("1:no", "2:yes"))
    .replace("@1:no1:no", "     ").replace("@2:yes2:yes", "     ").replace("@1:no2:yes", "  +  ").replace("@2:yes1:no", "  +  "),
    "files end to end": PLAIN.replace("1,0\n", "1,0\nactual,predicted\n"),
    "no header, with scores": table("", "{a},{s}"),
    "no header, with ids and scores": table("", "case{i},{s},{a}"),
    "byte order mark": PLAIN.encode("utf-8-sig"),
    "utf-16": WORDS.encode("utf-16"),
    "utf-16 without a mark": WORDS.encode("utf-16-le"),
    "utf-32": WORDS.encode("utf-32"),
    "gzip": gzip.compress(PLAIN.encode()),
}  # fmt: skip


@pytest.mark.parametrize("content", named(SAVED))
def test_gives_the_counts_of_a_clean_file(content):
    document = read(content)
    assert document.counts == KNOWN
    assert document.source.rows_used == KNOWN.total
    assert len(document.cases.labels) == 2
    assert document.scores is None or auc(document) == KNOWN_AUC


@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        ("cp1252", ("gutartig", "bösartig")),
        ("cp1251", ("здоров", "болен гриппом")),
        ("shift_jis", ("正常", "異常あり")),
        ("utf-8", ("সুস্থ", "অসুস্থ")),
    ],
)
def test_names_survive_their_encoding(encoding, labels):
    document = read(table("actual,predicted", "{a},{p}", labels).encode(encoding))
    assert (document.names.positive, document.counts) == (labels[1], KNOWN)
    assert ("encoding" in assumed(document)) == (encoding != "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_long_after_the_start(encoding):
    half = "sain,sain\n" * 350_000
    document = read(f"actual,predicted\n{half}atteinté,atteinté\n{half},sain\n".encode(encoding))
    assert left_out(document) == {"no actual label": (1, (700_003,))}
    assert (document.names.positive, document.counts.tp) == ("atteinté", 1)


def test_the_encoding_can_be_chosen():
    assert read(WORDS.encode("cp850"), encoding="cp850").names.positive == "bösartig"
    assert refusal(WORDS.encode("cp850"), encoding="utf-8").settings == ("encoding",)
    assert refusal(WORDS, encoding="klingon").settings == ("encoding",)
    assert refusal(WORDS, encoding="base64").settings == ("encoding",)


def test_columns_without_a_header_go_by_number():
    content = table("", "{p},{a}", ("cat", "dog"))
    assert set(refusal(content).settings) == {"actual", "predicted"}
    assert read(content, actual="2", predicted=("1",)).counts == KNOWN


def test_line_numbers_are_the_files_own():
    document = read('Title\n\nnote,actual,predicted\n"two\nlines",1,1\n\nx,,1\ny,0\nz,1,NA\nw,0,0\n,,\nv,1,1,1\nu,,\n')
    assert left_out(document) == {
        "the wrong number of fields": (2, (8, 12)),
        "no actual label": (2, (7, 13)),
        "no predicted label": (1, (9,)),
    }
    assert (document.source.rows_read, document.source.rows_used) == (7, 2)


def test_quoted_line_breaks_across_many_blocks():
    row = '"' + "some words,\n" * 20 + '",1,1\n5" nail,0,1\n'
    document = read("text,actual,predicted\n" + row * 12_000 + "last,,1\n")
    assert (document.counts.tp, document.counts.fp) == (12_000, 12_000)
    assert left_out(document) == {"no actual label": (1, (2 + 22 * 12_000,))}


@pytest.mark.parametrize("later", ["0,1,c\n", '0,1,7" nail\n', '0,1,"c"\n'])
def test_an_unclosed_quote_is_refused_with_its_line(later):
    assert "quote on line 3" in str(refusal(f'actual,predicted,note\n1,1,a\n0,0,"b\n1,0,x\n{later}0,0,e\n'))


@pytest.mark.parametrize("remark", ["# made by us, twice\n", "\nSource: our lab, 2024\n"])
def test_a_remark_at_the_foot_is_no_case(remark):
    document = read(table("actual,predicted", "{a},{p}") + remark)
    assert (document.counts, document.source.rows_left_out) == (KNOWN, 1)


def test_a_case_after_a_gap_is_no_remark():
    assert read("actual,predicted\nbig cat,big cat\nbig cat,big cat\n\nbig dog,big cat\n").source.rows_used == 3


def test_a_table_printed_without_its_middle_is_refused():
    assert "printed" in str(refusal("    actual  predicted\n0   1   1\n1   0   0\n..  ...  ...\n99  0   1\n"))


_SITE = table("", "north,{a},{p}")


@pytest.mark.parametrize(
    ("content", "copies", "summaries"),
    [
        (f"site,actual,predicted\nTotal,4,5\n{_SITE}", 1, 1),
        (f"site,actual,predicted\n{_SITE}north Total,4,5\n{_SITE}Subtotal,4,5\n", 2, 2),
        (f"{PLAIN}# fold 2, seed 1\n{table('', '{a},{p}')}", 2, 1),
    ],
    ids=["total on top", "subtotals", "comment"],
)
def test_totals_and_comments_among_the_rows_are_left_out(content, copies, summaries):
    document = read(content)
    assert document.counts.as_dict() == {cell: copies * count for cell, count in KNOWN.as_dict().items()}
    assert document.source.rows_left_out == summaries


def test_a_rare_third_class_is_no_subtotal():
    assert read(f"site,actual,predicted\n{_SITE}Total,2,2\n{_SITE}").source.rows_left_out == 0


def test_stray_quotes_that_swallow_rows_are_refused():
    content = table("text,actual,predicted", "t{i},{a},{p}").replace("t2", '"Great').replace("t9", 'so it is"')
    assert "stray quote on line 3" in str(refusal(content))


@pytest.mark.parametrize("copies", [1, 30, 10_000])
@pytest.mark.parametrize(
    ("first", "second", "row"),
    [
        ("id,actual,prob_0,prob_1", "id,actual,prob_1,prob_0", "{i},{a},{r},{s}"),
        ("actual,predicted", "predicted,actual", "{a},{p}"),
        ("id,churn,churn_pred", "id,actual,predicted", "{i},{a},{p}"),
    ],
)
def test_a_second_header_that_differs_is_refused(first, second, row, copies):
    content = first + "\n" + table("", row) * copies + table(second, row)
    assert f"Line {2 + 12 * copies} is a second header" in str(refusal(content))


@pytest.mark.parametrize(
    "first", [table("id,actual,predicted", "{i},{a},{p}"), table("churn,churn_pred,x,y", "{a},{p},x,y", ("stay", "go"))]
)
def test_cases_above_the_header_of_another_table_are_not_dropped(first):
    assert "Line 14 is a second header" in str(refusal(first + table("id,fold,predicted,actual", "{i},1,{p},{a}")))


@pytest.mark.parametrize("labels", [("human", "ai"), ("ham", "spam"), ("silver", "gold")])
def test_classes_with_the_names_of_columns_are_no_header(labels):
    assert read(table("spam,spam_pred", "{a},{p}", labels), positive=labels[1]).counts == KNOWN


def test_another_table_above_the_header_is_mentioned():
    document = read("site,patients\nnorth,7\nsouth,5\n\n" + WIDER)
    assert (document.counts, str(document.source.assumptions[-1].text)) == (
        KNOWN,
        "The 3 lines above the header on line 5 are not read.",
    )


@pytest.mark.parametrize("form", ["{}", "[{}]\n", "# from run 3\n{}\n"])
@pytest.mark.parametrize("separator", [",", ", ", " ", "\t"])
@pytest.mark.parametrize("labels", [("0", "1"), ("'no'", "'yes'")])
def test_labels_on_one_line(form, separator, labels):
    lines = (form.format(separator.join(table("", row, labels).split())) for row in ("{a}", "{p}"))
    assert read(*lines, by_row_order=True).counts == KNOWN


def test_a_list_printed_without_its_middle_is_refused():
    assert "printed" in str(refusal("[1 0 1 ... 0 0 1]", "[1 0 1 ... 0 1 1]", by_row_order=True))


@pytest.mark.parametrize(("header", "row"), [("0,1", "{r},{s}"), ("0", "{s}"), ("", "{r},{s}")])
def test_numbers_over_probabilities_are_a_header(header, row):
    document = read(table("# true labels\ny_true", "{a}"), table(header, row), by_row_order=True)
    assert document.source.rows_used == KNOWN.total
    assert auc(document) == KNOWN_AUC


@pytest.mark.parametrize("late", [["10"], ["é"], ["", "10"], ['","'], [" "]])
def test_labels_of_one_character_may_be_followed_by_others(late):
    said = ["0", "1", "1"] * 400 + late
    document = read("actual,predicted\n" + "".join(f"{label},{label or 0}\n" for label in said) + "0,1\n")
    pairs, labels = document.tally.matrices[0].pairs, document.cases.labels
    right = {labels[actual]: count for (actual, predicted), count in pairs.items() if actual == predicted}
    assert right == {"0": 400, "1": 800} | {label.strip('"'): 1 for label in late if label.strip()}
