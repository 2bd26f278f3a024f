"""The words that detection knows. Letter case and accents do not matter; `_` joins the words of a phrase."""

import re
import unicodedata

from confusion_gui.core.counts import Cell

_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("ı", "i")


def _terms(text: str) -> frozenset[str]:
    return frozenset(term.replace("_", " ") for term in fold(text).split())


# Column and axis names

TRUTH = _terms("""
    actual actuals truth true gt groundtruth gold golden goldstandard ytrue ytest y_test test_y y_val y_valid yactual
    truelabel trueclass actuallabel actualclass correct_label correct_class correct_answer
    reference_test reference_standard
    বাস্তব প্রকৃত আসল वास्तविक verdadero verdadera verdad verdadeiro réel réelle vrai vraie vérité tatsächlich
    tatsächliche wahr wahre wahrheit reale vero vera effettivo werkelijk gerçek aktual asli sebenarnya rzeczywista
    rzeczywiste факт фактический фактическое истина истинный истинное الفعلي الحقيقي واقعی thực_tế
    实际 實際 真实 真實 真值 実際 正解 실제 실제값 정답
""")
LIKELY_TRUTH = _terms("""
    target targets reference ref obs observed observation outcome real expected known annotation annotated human manual
    biopsy histology histopathology pathology culture
    original disease condition referencia référence referenz observado observé beobachtet objetivo cible ist soll
""")
# Inside a longer name these still say that it is the truth, as `gold` in `gold_member` does not.
USUAL_TRUTH = TRUTH - _terms("gold golden")
# Alone these name the truth, unless another name is more usual.
ALSO_IN_FEATURES = _terms("disease condition known original real manual category tag diagnosis outcome culture ref")
LABEL = _terms("""
    label labels lbl class classes y category diagnosis tag লেবেল শ্রেণি শ্রেণী ক্লাস clase classe klasse etiqueta
    étiquette rótulo kelas sınıf etiket класс метка 标签 標籤 类别 類別 ラベル 라벨 레이블
""")
PREDICTED = _terms("""
    predicted prediction predictions predict predicts pred preds prd ypred yhat y_hat hat estimate estimated scored
    forecast guess guessed inferred classified predlabel predclass predictedlabel predictedclass fitted প্রেডিক্টেড
    প্রেডিকশন পূর্বাভাস অনুমান অনুমিত अनुमानित पूर्वानुमान predicho predicha predicción pronóstico pronosticado previsto
    prevista previsão predito predição prédit prédite prévu prévision vorhersage vorhergesagt vorhergesagte prognose
    predetto predetta predizione previsione voorspeld voorspelling tahmin prediksi predykcja przewidywana прогноз
    предсказание предсказанный предсказанное المتوقع التنبؤ پیش_بینی dự_đoán 预测 預測 予測 예측 예측값
""")
RARELY_PREDICTED = _terms("estimate estimated scored forecast guess guessed inferred classified fitted")
MODEL_NAME = _terms("""
    svm svc knn rf xgb xgboost lgbm lightgbm catboost gbm logreg logistic lr lda nb bayes forest tree mlp nn cnn lstm
    bert resnet gpt llm ensemble baseline boost boosting adaboost bagging voting stacking oof
""")
LIKELY_PREDICTED = MODEL_NAME | _terms("""
    test output outputs result response model classifier classification decision assigned detected flagged system
    algorithm ai screening inference hypothesis পরীক্ষা টেস্ট prueba teste resultado résultat ergebnis hasil modelo
    modèle modell test_outcome index_test
""")
PROBABILITY = _terms("""
    probability probabilities prob probs proba probas p pr phat posterior propensity yprob yproba সম্ভাবনা probabilidad
    probabilidade probabilité probabilità wahrscheinlichkeit olasılık probabilitas вероятность 概率 機率 確率 확률
""")
SCORE_INITIALS = _terms("p pr")
LOGIT = _terms("logit logits logodds log_odds")
LOG_PROBABILITY = _terms("""
    logp logprob logprobs logproba log_p log_prob log_probs log_proba log_probability log_probabilities log_softmax
    log_likelihood
""")
CONFIDENCE = _terms("confidence conf certainty confianza confiance konfidenz 置信度")
SCORE = (
    PROBABILITY
    | CONFIDENCE
    | LOGIT
    | LOG_PROBABILITY
    | _terms("""
    score scores yscore likelihood risk margin decision_function decision_value
    স্কোর puntuación puntaje pontuação punteggio skor 得分 分数 スコア 점수
""")
)
# Worked out from a score, or beside it: no second model.
ABOUT_A_SCORE = _terms("std sd se variance lower upper ci entropy uncertainty rank percentile decile brier prior")
# Whether a row was right: neither its truth nor its prediction.
VERDICT = _terms("correct incorrect wrong right match matches error errors misclassified hit agree agreement accuracy")
ID = _terms("""
    id ids idx index key uid uuid guid rowid rownames row rows inst instance unnamed no nr nbr number serial sl filename
    file path image img আইডি ক্রমিক 编号 序号
""")
# A saved row number says no more than the order of the rows does.
ROW_NUMBER = _terms("unnamed index idx row rows rownames")
COUNTED = _terms("rows samples patients records observations")
COUNT = _terms("""
    freq frequency count counts cnt n num number cases total tally সংখ্যা anzahl häufigkeit frecuencia frequência
    fréquence effectif cantidad jumlah количество 数量 频数
""")
# A count only in a table that has nothing else but its labels. pandas calls one `size` or `0`.
MAYBE_COUNT = _terms("size value weight 0")
FEATURE = _terms("x f feature features feat var variable attr attribute ratio")
MODEL = _terms("""
    model models classifier algorithm algo method estimator learner architecture মডেল modelo modèle modell modello
    algoritmo algorithme algorithmus método méthode methode metode модель 模型 モデル 모델
""")
RUN = MODEL | _terms("""
    run seed epoch trial repeat repetition rep replicate iteration checkpoint config experiment random_state semilla
    semente época époque epoche lauf
""")
TASK = _terms("task target endpoint outcome tarea tâche aufgabe 任务")
FOLD = _terms("fold folds kfold cv resample pliegue 折")
SUBJECT = _terms("patient patients subject participant person pid mrn রোগী paciente sujeto proband пациент 患者")
# Parts and occasions of one case, which are no models of it.
PART = _terms("""
    slice eye side laterality view visit frame tile patch segment lesion timepoint time_point session chunk clip crop
    tooth lobe
""")
WEIGHT = _terms("weight weights wt wgt")
MAYBE_WEIGHT = WEIGHT | _terms("w ipw iptw pweight")
SAMPLING = _terms("sample sampling case survey design ipw")
TIME = _terms("at time timestamp datetime date ts ms latency duration seconds")
SPLIT = _terms("is in used for set split data dataset subset partition flag fold sample cohort 集 数据")
# About a row rather than of a model.
BOOKKEEPING = _terms("fold kfold split set subset seed epoch run batch weight threshold p_value loss sex gender")
# The values of a column that splits the rows, and the names of sheets and keys that do.
TRAINING = _terms("""
    train training trn trainval calibration derivation in_sample entrenamiento treino treinamento entraînement
    apprentissage eğitim latih обучение обучающая প্রশিক্ষণ 训练 訓練 학습
""")
VALIDATION = _terms("""
    val valid validation validate dev development eval validación validação validierung validazione doğrulama validasi
    валидация валидационная 验证 検証 검증
""")
TEST = _terms("""
    test testing tst holdout hold_out heldout held_out external out_of_sample oos oot
    prueba teste uji тест тестовая পরীক্ষা টেস্ট 测试 測試 テスト 테스트
""")
# Words that add nothing to a name's meaning.
FILLER = _terms("""
    value values val name names of the is as for standard ground status raw final binary encoded group id idx index
    model edilen valor valeur wert nilai değer মান 值 値 값
""")
# Beside a number, these count something other than classes.
SERIES = _terms("model m fold run v version seed epoch rater reader test top")
TOTAL = _terms("""
    total totals all sum sums subtotal grand_total overall margin σ মোট সর্বমোট कुल summe gesamt gesamtergebnis
    insgesamt suma soma somme totale totaal toplam jumlah razem итого всего сумма 合计 合計 总计 總計 总和 합계
""")
TOTAL_OR_CLASS = _terms("all")  # also a leukaemia
SUMMARY = TOTAL | _terms("mean average avg median std sd count accuracy গড় mittelwert promedio media moyenne")
MEASURE = _terms("accuracy precision recall sensitivity specificity ppv npv auc kappa f_1 f_score")
RATE = MEASURE | _terms("rate ratio error err percent percentage pct prop proportion share support correct %")
UNIT = _terms("""
    unit units - – — % text string label class category categorical discrete continuous meta nominal binary bool int
    integer float number 0/1 1/0 0-1 yes/no y/n
""")
OUTCOMES = {
    Cell.TP: _terms("""
        tp t_p vp true_positive true_positives true_pos truepositive truepositives hits ট্রু_পজিটিভ সত্য_পজিটিভ
        verdadero_positivo verdaderos_positivos verdadeiro_positivo verdadeiros_positivos vrai_positif vrais_positifs
        richtig_positiv 真阳性 真陽性
    """),
    Cell.FN: _terms("""
        fn f_n false_negative false_negatives false_neg falsenegative falsenegatives misses
        ফলস_নেগেটিভ মিথ্যা_নেগেটিভ
        falso_negativo falsos_negativos faux_négatif faux_négatifs falsch_negativ 假阴性 偽陰性
    """),
    Cell.FP: _terms("""
        fp f_p false_positive false_positives false_pos falsepositive falsepositives false_alarms
        ফলস_পজিটিভ মিথ্যা_পজিটিভ
        falso_positivo falsos_positivos faux_positif faux_positifs falsch_positiv 假阳性 偽陽性
    """),
    Cell.TN: _terms("""
        tn t_n vn true_negative true_negatives true_neg truenegative truenegatives correct_rejections ট্রু_নেগেটিভ
        সত্য_নেগেটিভ verdadero_negativo verdaderos_negativos verdadeiro_negativo verdadeiros_negativos vrai_négatif
        vrais_négatifs richtig_negativ 真阴性 真陰性
    """),
}

# Labels

YES_NO_PAIRS = (
    ("1", "0"),
    ("yes", "no"),
    ("true", "false"),
    ("positive", "negative"),
    ("pos", "neg"),
    ("y", "n"),
    ("+", "-"),
    ("হ্যাঁ", "না"),
    ("পজিটিভ", "নেগেটিভ"),
)
YES = _terms("""
    yes y true t positive pos p + +ve present detected reactive হ্যাঁ হ্যা হাঁ সত্য পজিটিভ পজেটিভ ধনাত্মক ইতিবাচক हाँ
    हां ja wahr positiv oui vrai positif sí sim verdadero verdadeiro vero positivo positiva positief waar evet pozitif
    ya tak да истина положительный نعم 是 阳性 陽性 正 正类 はい 예 양성
""")
NO = _terms("""
    no n false f negative neg - − -ve absent undetected nonreactive না মিথ্যা নেগেটিভ ঋণাত্মক নেতিবাচক नहीं nein falsch
    negativ non faux négatif não falso negativo negativa negatief nee onwaar hayır negatif tidak nie нет ложь
    отрицательный لا 否 阴性 陰性 负 負 负类 いいえ 아니오 음성
""")
# Each of these initials means yes or no only beside its partner: F is also female, and N normal.
INITIALS = ({"y", "n"}, {"t", "f"}, {"p", "n"})
NO_ANSWER = _terms("""
    indeterminate inconclusive equivocal abstain abstained abstention unsure uncertain undetermined undecided unclear
    unknown invalid borderline ambiguous uninterpretable unreadable ungradable nondiagnostic non_diagnostic no_answer
    no_result no_call not_sure don't_know do_not_know cannot can't unable idk refuse refused refusal unparsed
    unparseable unparsable error timeout skipped maybe অনিশ্চিত indeterminado indéterminé inconcluso inconclusivo dudoso
    unklar unbestimmt 不确定
""")
ALL_CLEAR = _terms("""
    normal norm healthy well benign none control ham legit legitimate genuine clean nothing background সুস্থ স্বাভাবিক
    gesund gutartig sain saine bénin sano sana benigno saudável sehat sağlıklı здоров норма 正常 健康 良性 정상
""")
# What a model is built to find.
SOUGHT = _terms("""
    fake fraud fraudulent spam phishing malware malicious attack anomaly anomalous abnormal toxic hate offensive
    malignant cancer tumor tumour disease diseased sick ill infected defect defective faulty churn churned default
    deepfake ভুয়া অসুস্থ ক্যান্সার fraude maligno bösartig 恶性
""")
TEST_RESULT = _terms("positive negative pos neg পজিটিভ নেগেটিভ")
STATE = ALL_CLEAR | _terms("present absent diseased sick ill infected")
NEGATION = _terms("not no non without un nicht kein keine pas sans sin não sem bukan tidak не нет 非 不 无 無")
TRAILING_NEGATION = _terms("নয় না নেই değil free absent negative")
MISSING = _terms("""
    nan -nan na n/a n.a. <na> nat null (null) ? . \\n #n/a #nv #null! #div/0! #value! #ref! #name? #num!
    #spill! #calc! #wert! #zahl! #bezug! #n/d #valeur!
""") | {""}
