"""Which column is which, in the shapes that common tools write."""

# ruff: noqa: E501 (one sample to a line)

import pytest

from confusion_gui.core.counts import Counts
from confusion_gui.data.load import load
from tests.data.support import KNOWN, KNOWN_AUC, assumed, auc, named, read, refusal, table

NO_YES = ("No", "Yes")
PETS = ("cat", "dog")

LABELS = {
    "prediction first": table("y_pred,y_true", "{p},{a}"),
    "pandas index": table(",y_test,y_pred", "{i},{a},{p}"),
    "test is the truth": table("test,pred", "{a},{p}"),
    "test is the prediction": table("Test,Gold standard", "{p},{a}"),
    "test result": table("Patient,Test result,Disease status", "P{i},{p},{a}", ("Absent", "Present"), ("Negative", "Positive")),
    "index test": table("index_test,reference_standard", "{p},{a}", ("-", "+")),
    "label is the truth": table("prediction,label", "{p},{a}"),
    "label is the prediction": table("label,ground_truth", "{p},{a}"),
    "label beside target": table("label,target", "{p},{a}"),
    "class": table("class,scored.class", "{a},{p}"),
    "camel case": table("PredictedLabel,TrueLabel", "{p},{a}"),
    "run together": table("ypred,ytrue", "{p},{a}"),
    "hat": table("y_hat,y", "{p},{a}"),
    "domain name": table("customer_id,age,churn,prediction", "{i},3{i},{a},{p}"),
    "mentioned domain name": table("sex,churn,smoker,churn_pred", "{f},{a},{f},{p}"),
    "domain name beside a passenger class": table("class,survived,predicted", "k{f},{a},{p}"),
    "KNIME": table("row ID,Partner,Churn,Prediction (Churn)", "Row{i},{p},{a},{p}", NO_YES),
    "RapidMiner": table("Play,prediction(Play)", "{a},{p}", NO_YES),
    "whether it was right": table("actual,predicted,correct,is_correct_prediction", "{a},{p},{f},{f}"),
    "numbers and names": table("true_idx,true_label,pred_idx,pred_label", "{a},c{a},{p},c{p}"),
    "outcome of each row": table("actual,predicted,outcome", "{a},{p},o{a}{p}").replace("o11", "TP").replace("o10", "FN").replace("o01", "FP").replace("o00", "TN"),
    "a flag for each outcome": table("actual,predicted,TP,FN,FP,TN", "{a},{p},o{a}{p}").replace("o11", "1,0,0,0").replace("o10", "0,1,0,0").replace("o01", "0,0,1,0").replace("o00", "0,0,0,1"),
    "observation numbers": table("Obs,default,predicted", "{i},{a},{p}"),
    "a feature called count": table("count,actual,predicted", "{i},{a},{p}"),
    "a feature called n, with others": table("age,n,actual,predicted", "4{i},{i},{a},{p}"),
    "a credit score": table("CreditScore,Exited,Predicted", "6{i}0,{a},{p}"),
    "a model's name": table("id,actual,RandomForest", "{i},{a},{p}"),
    "an unknown model's name": table("id,truth,deepthought", "{i},{a},{p}"),
    "a column naming the model": table("model,y_true,y_pred", "svm,{a},{p}"),
    "expected and output": table("input,expected,output", "question {i},{a},{p}", NO_YES),
    "human and machine": table("text,human_label,gpt_label", "text {i},{a},{p}", NO_YES),
    "one-hot": table("actual,predicted", "{a},{p}", ("[1. 0.]", "[0. 1.]")),
    "two tests": table("Index test,Reference test", "{p},{a}"),
    "a feature called class": table("class,survived,predicted", "{f}7,{a},{p}").replace("07,", "1,").replace("17,", "2,"),
    "sex that is predicted by name": table("name,gender,prediction", "n{i},{a},{p}", ("M", "F")),
    "a feature called model": table("model,actual,predicted", "car{f},{a},{p}"),
    "a feature called weight": table("actual,predicted,weight", "{a},{p},6{i}"),
    "Spanish": table("Predicción,Valor real", "{p},{a}", ("No", "Sí")),
    "German": table("Vorhersage;Tatsächlich", "{p};{a}", ("nein", "ja")),
    "Chinese": table("预测标签,真实标签", "{p},{a}", ("阴性", "阳性")),
    "Bengali": table("প্রেডিক্টেড মান,বাস্তব মান", "{p},{a}", ("না", "হ্যাঁ")),
}  # fmt: skip

SCORED = {
    "score alone": table("label,score", "{a},{s}"),
    "prediction is a score": table("target,prediction", "{a},{s}"),
    "domain name and probability": table("id,fraud,probability", "{i},{a},{s}"),
    "mentioned by the score": table("sex,churn,churn_probability,CreditScore", "{f},{a},{s},7{i}"),
    "logits": table("y,logit", "{a},{z}"),
    "logits and probabilities": table("y_true,y_pred,logit,prob", "{a},{p},{z},{s}"),
    "percentages": table("actual,predicted,probability", "{a},{p},{s:.0%}"),
    "tensors": table("label,prob", "tensor({a}),\"tensor({s}, device='cuda:0')\""),
    "keras": table("actual,predicted", "{a},[{s}]"),
    "numpy reprs": table("actual,score", "np.int64({a}),np.float32({s})"),
    "score of the negative class": table("actual,prob_0", "{a},{r}"),
    "negative class by the predictions": table("actual,predicted,score", "{a},{p},{r}"),
    "negative class by meaning": table("actual,prob_negative", "{a},{r}"),
    "negated class": table("actual,prob_not_spam", "{a},{r}", ("ham", "spam")),
    "predict_proba": table("y_true,0,1", "{a},{r},{s}"),
    "two logits": table("label,logit_0,logit_1", "{a},{r}5,{s}"),
    "H2O": table("predict,p0,p1,response", "{p},{r},{s},{a}"),
    "H2O with a prefix": table("Sex,Left,Left.No,Left.Yes,Left.predicted(th=0.5)", "{f},{a},{r},{s},{p}", NO_YES),
    "H2O with words": table("Churn,predict,No,Yes", "{a},{p},{r},{s}", NO_YES),
    "tidymodels": table(".pred_class,.pred_No,.pred_Yes,.row,default,.config", "{p},{r},{s},{i},{a},Model1", NO_YES),
    "caret": table('"","pred","obs","cat","dog","rowIndex","mtry","Resample"', '"{i}","{p}","{a}",{r},{s},{i},2,"Fold{f}"', PETS),
    "mlr3": table("row_ids,truth,response,prob.dog,prob.cat", "{i},{a},{p},{s},{r}", PETS),
    "signs in the classes": table("income,predicted,prob_<=50K,prob_>50K", "{a},{p},{r},{s}", ("<=50K", ">50K")),
    "minus one": table("actual,p_-1,p_1", "{a},{r},{s}", ("-1", "1")),
    "Weka": table("inst#,actual,predicted,error,prediction", "{i},{a},{p},,{c}", ("1:N", "2:Y")),
    "PyCaret 3": table("Age,Survived,prediction_label,prediction_score", "2{i},{a},{p},{c}"),
    "PyCaret 2": table("Age,Purchase,Label,Score", "2{i},{a},{p},{c}", PETS),
    "pipeline": table("text,sentiment,label,score", "t{i},{a},{p},{c}", ("negative", "positive"), ("NEGATIVE", "POSITIVE")),
    "confidence in percent": table("actual,predicted,confidence", "{a},{p},{c:.0%}").replace("%", ""),
    "Spark": table("label,rawPrediction,probability,prediction", '{a}.0,"[{r},{z}]","[{r},{s}]",{p}.0'),
    "Azure": table("income,Scored Labels,Scored Probabilities", "{a},{p},{s}"),
    "KNIME": table("Class,P (Class=cat),P (Class=dog),Prediction (Class)", "{a},{r},{s},{p}", PETS),
    "RapidMiner": table("Play,confidence(No),confidence(Yes),prediction(Play)", "{a},{r},{s},{p}", NO_YES),
    "Orange": table("pet,Tree,Tree (cat),Tree (dog)", "{a},{p},{r},{s}", PETS),
    "out of fold": table("target,oof,fold", "{a},{s},{f}"),
    "a score named after its model": table("human,ai,ai_confidence", "{a},{p},{c}"),
    "classes by name and by number": table("label,prob_cat,prob_dog", "{a},{r},{s}"),
    "the truth's own probability first": table("spam,prob_spam,prob_ham", "{a},{s},{r}"),
    "a negated probability last": table("label,prob_fraud,prob_not_fraud", "{a},{s},{r}"),
    "sex that a score names": table("gender,prob_female", "{a},{s}", ("male", "female")),
    "y and n": table("y_true,y_pred,y_prob", "{a},{p},{s}", ("n", "y")),
    "true and false": table("actual,prob_False,prob_True", "{a},{r},{s}", ("False", "True")),
    "one-hot truth beside it": table("label,label_0,label_1,prob", "{a},{f},{f},{s}"),
    "the truth twice": table("target,label,prob", "{a},c{a},{s}"),
}  # fmt: skip


@pytest.mark.parametrize("content", named(LABELS))
def test_labels(content):
    document = read(content)
    assert (document.counts, len(document.cases.models), document.scores) == (KNOWN, 1, None)
    assert load(document.source.choices.guessed).counts == KNOWN


@pytest.mark.parametrize("content", named(SCORED))
def test_scores(content):
    first = read(content)
    for document in (first, load(first.source.choices.guessed)):
        assert (document.counts, len(document.cases.models), auc(document)) == (KNOWN, 1, KNOWN_AUC)


UNCLEAR = {
    "two domain names": (table("sex,churn,prediction", "{f},{a},{p}"), "actual"),
    "label and class": (table("label,class", "{a},{p}"), "actual"),
    "label and a domain name": (table("sentiment,label", "{a},{p}"), "predicted"),
    "no telling names": (table("first,second", "{a},{p}"), "actual"),
    "two targets": (table("true_a,pred_a,true_b,pred_b", "{a},{p},{f},{f}"), "actual"),
    "no predictions": (table("id,age,sex,actual", "{i},4{i},{f},{a}"), "predicted"),
    "no truth": (table("id,predicted,score", "{i},{p},{s}"), "actual"),
    "an id is no label": ("id,predicted\n0,0\n1,1\n", "actual"),
    "sex is no truth": (table("id,sex,prediction", "{i},{f},{p}"), "actual"),
    "a disease among the features": (table("heart_disease,stroke,prediction", "{f},{a},{p}"), "actual"),
    "a category that holds the predicted labels": ("category,spam,prediction\n0,1,1\n1,0,0\n2,0,1\n2,1,1\n", "actual"),
    "two targets, one never predicted in full": ("true_a,pred_a,true_b,pred_b\nx,x,0,0\ny,y,1,1\nz,y,1,0\n", "actual"),
    "a pipeline's answers alone": ("text,label,score\n" + "a,POSITIVE,0.98\nb,NEGATIVE,0.91\n" * 6, "actual"),
    "a label that its score gives": (table("churn,label,score", "{a},{p},{s}"), "actual"),
    "scaled features": (table("x1,x2,label", "{s},{c},{a}"), "score"),
    "counts or cases": ("id,actual,predicted,count\n1,1,1,3\n2,1,0,1\n3,0,1,2\n4,0,0,6\n", "count"),
    "a tie": ("actual,predicted\ncat,cat\ndog,cat\n", "positive"),
    "one score for three classes": ("actual,score\na,0.1\nb,0.5\nc,0.7\n", "score_for"),
}


@pytest.mark.parametrize(("content", "setting"), named(UNCLEAR))
def test_asks_rather_than_guesses(content, setting):
    question = refusal(content)
    assert setting in question.settings
    assert question.choices.previews[0].rows


REGRESSION = {
    "fractions": table("actual,predicted", "{s},{r}"),
    "whole truth": table("quality,predicted", "{i},{i}.4"),
    "whole numbers": "actual,predicted\n" + "".join(f"{100 + 7 * n},{102 + 7 * n + n % 3}\n" for n in range(60)),
    "domain name": table("price,predicted_price", "{i}0.5,{i}1.25"),
}


@pytest.mark.parametrize("content", named(REGRESSION))
def test_regression_is_refused(content):
    assert "regression" in str(refusal(content))


def test_each_models_labels_go_with_its_scores():
    document = read(table("y,svm_prob,rf_pred,svm_pred,rf_prob,knn_prob", "{a},{s},{f},{p},{r},{c}"))
    models = [(model.name, model.has_labels, [own.name for own in model.scores]) for model in document.cases.models]
    assert models == [
        ("rf_pred", True, ["rf_prob"]),
        ("svm_pred", True, ["svm_prob"]),
        ("knn_prob", False, ["knn_prob"]),
    ]
    assert document.counts_of(1) == KNOWN


@pytest.mark.parametrize(
    "header", ["actual,score_1,score_2", "actual,pred_0,pred_1", "actual,model_0_prob,model_1_prob"]
)
def test_numbered_models_are_not_classes(header):
    document = read(table(header, "{a},{s},{s}1"))
    assert [document.counts_of(model) for model in range(2)] == [KNOWN, KNOWN]


def test_another_positive_class_leaves_the_score_alone():
    document = read(table("actual,score", "{a},{s}", PETS), positive="CAT")
    assert (document.counts, document.cases.labels[document.scores.speaks_for]) == (KNOWN.swapped(), "dog")


def test_a_score_can_be_given_to_a_class():
    assert auc(read(table("actual,score", "{a},{r}"), score_for="0.0")) == KNOWN_AUC


def test_chosen_columns_are_the_only_models():
    content = table("y,pred_a,pred_b,prob_a,prob_b", "{a},{f},{p},{r},{s}")
    for settings in ({"predicted": ("PRED_B",)}, {"score": ("prob_b",)}):
        document = read(content, **settings)
        assert (document.counts, len(document.cases.models), auc(document)) == (KNOWN, 1, KNOWN_AUC)
    assert read(content, predicted=("pred_b",), score=()).scores is None
    assert refusal(table("y,note", "{a},words"), score=("note",)).settings == ("score",)
    assert "“pred_a”" in str(refusal(content, predicted=("guess",)))


def test_a_score_for_each_class_predicts_the_highest():
    document = read(
        "truth,p_a,p_b,p_c,p_d\na,.7,.1,.1,.1\nb,.2,.6,.1,.1\nc,.1,.5,.3,.1\nc,.1,.1,.1,.7\nc,.1,.1,.7,.1\n"
    )
    assert document.cases.labels == ("a", "b", "c", "d")
    assert document.cases.tally.matrices[0].pairs == {(0, 0): 1, (1, 1): 1, (2, 1): 1, (2, 3): 1, (2, 2): 1}
    assert "highest_score" in assumed(document)


def test_a_confidence_among_many_classes_is_not_a_score():
    document = read("actual,predicted,confidence\na,a,0.9\nb,c,0.4\nc,c,0.8\n")
    assert document.cases.models[0].scores == ()


LONG = {
    "caret": '"","Prediction","Reference","Freq"\n"1","no","no",6\n"2","yes","no",2\n"3","no","yes",1\n"4","yes","yes",3\n',
    "group by": "actual,predicted,count(*)\n1,1,3\n1,0,1\n0,1,2\n0,0,6\n",
    **{
        f"last column {name!r}": f"actual,predicted,{name}\n1,1,3\n1,0,1\n0,1,2\n0,0,6\n"
        for name in ("count_star()", "size", "0", "", "n_rows", "num_images")
    },
    "folds end to end": "Prediction,Reference,Freq\n1,1,2\n0,1,1\n0,0,4\n1,1,1\n1,0,2\n0,0,2\n",
    "an indexed label": "churn_idx,pred_label,count\n1,1,3\n1,0,1\n0,1,2\n0,0,6\n",
    "with shares": "actual,predicted,n,percent\n1,1,3,25\n1,0,1,8.3\n0,1,2,16.7\n0,0,6,50\n",
    "by site": "site,actual,predicted,n\nA,1,1,2\nA,0,0,4\nA,0,1,2\nB,1,1,1\nB,1,0,1\nB,0,0,2\n",
    "with outcomes": "actual,predicted,type,count\n1,1,TP,3\n1,0,FN,1\n0,1,FP,2\n0,0,TN,6\n",
    "with a total": "actual,predicted,count\nyes,yes,3\nyes,no,1\nno,yes,2\nno,no,6\nTotal,,12\n",
    "scores": "actual,score,count\n1,0.9,3\n1,0.2,1\n0,0.9,2\n0,0.2,6\n",
}


@pytest.mark.parametrize("content", named(LONG))
def test_long_counts(content):
    assert read(content).counts == KNOWN


def test_long_counts_stay_exact_and_whole():
    assert read("actual,predicted,n\n1,1,999999999999\n0,0,1\n0,1,0\n").counts == Counts(
        tp=10**12 - 1, fn=0, fp=0, tn=1
    )
    assert "not counts" in str(refusal("actual,predicted,Freq\n1,1,0.25\n0,0,0.75\n"))
    assert read('actual,predicted,n\n1,1,"1,600"\n0,0,1\n').counts.tp == 1600
    assert "thousands" in str(refusal("actual;predicted;n\n1;1;3.000\n0;0;1\n"))
    assert "negative" in str(refusal("actual,predicted,Freq\n1,1,-2\n0,0,5\n"))


@pytest.mark.parametrize("cell", ["about 1088", "#DIV/0!"])
def test_a_count_that_cannot_be_read_is_refused(cell):
    assert cell in str(refusal(f"actual,predicted,Freq\n1,1,3\n1,0,1\n0,1,2\n0,0,{cell}\n"))


def test_counts_that_were_never_filled_in_are_not_ones():
    assert "no count" in str(refusal("actual,predicted,Freq\n1,1,\n1,0,\n0,1,\n0,0,\n"))


@pytest.mark.parametrize("wild", ["inf", "1e9"])
def test_one_wild_score_does_not_turn_the_others_round(wild):
    assert read(table("actual,predicted,score", "{a},{p},{s}") + f"0,0,{wild}\n").scores.speaks_for == 1


def test_models_end_to_end_open_as_groups():
    content = table("model,actual,predicted", "a,{a},{p}") + table("", "b,{a},{f}")
    assert read(content, group="model").cases.groups == ("a", "b")


def test_a_count_can_be_declined():
    content = "id,actual,predicted,count\n1,1,1,3\n2,1,0,1\n3,0,1,2\n4,0,0,6\n"
    assert (read(content, count="").counts.total, read(content, count="count").counts) == (4, KNOWN)


def test_groups():
    document = read("site,actual,predicted\nb,1,1\nA,1,0\nB ,0,0\n,0,1\n", group="site")
    assert len(document.cases.groups) == 2
    assert [matrix.total for _, matrix in sorted(document.cases.tally.matrices_by("group", 0).items())] == [1, 2]
    assert [(own.rows, own.lines) for own in document.source.partly_used] == [(1, (5,))]


def test_a_row_without_a_score_still_counts_in_the_matrix():
    document = read(table("actual,predicted,score", "{a},{p},{s}") + "1,1,oops\n")
    assert (document.counts.tp, auc(document), document.source.rows_left_out) == (4, KNOWN_AUC, 0)
    assert [(own.rows, own.lines) for own in document.source.partly_used] == [(1, (14,))]


class TestLateRows:
    """Far past the first block, from which the first guess is made."""

    MANY = 300_000

    def test_a_late_fraction_makes_a_score(self):
        document = read("actual,prediction\n" + "0,0\n1,1\n" * self.MANY + "1,0.6\n")
        assert (document.counts.tp, document.scores.name) == (self.MANY + 1, "prediction")

    def test_a_late_third_class(self):
        assert read("actual,predicted\n" + "0,0\n1,1\n" * self.MANY + "2,1\n").cases.labels == ("0", "1", "2")

    def test_a_sorted_truth_is_not_passed_over(self):
        content = "sex,churn,prediction\n" + "0,0,0\n1,0,1\n" * self.MANY + "1,1,1\n"
        assert refusal(content).settings == ("actual",)

    def test_a_sorted_file_keeps_every_classes_scores(self):
        content = "obs,a,b,c\n" + "a,0.8,0.1,0.1\n" * 100_000 + "b,0.1,0.8,0.1\nc,0.1,0.8,0.1\n"
        assert read(content).cases.tally.matrices[0].pairs == {(0, 0): 100_000, (1, 1): 1, (2, 1): 1}
