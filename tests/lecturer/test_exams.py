import math
import re

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

from helpers import classification_metrics, fit_linear, regression_metrics
from helpers.languages import speaking
from helpers.numerics.architecture import Architecture
from helpers.numerics.optimizers import gradient_descent
from helpers.numerics.propagation import Objective, predict
from line_to_net.lecturer import pages
from line_to_net.lecturer.command import main
from line_to_net.lecturer.questions import BANK, questions_for
from line_to_net.lecturer.questions.question import Blank

SEEDS = range(200)
LINE, TINY = Architecture(1, ()), Architecture(2, (2,))


def objective(net, inputs, targets, weights, **options):
    made = Objective(net, np.reshape(inputs, (-1, net.inputs)), np.c_[targets], **options)
    return made, made.loss(np.array(weights, dtype=float))


def regression(x, y, new):
    intercept, slope = fit_linear("y ~ x", pd.DataFrame({"x": x, "y": y})).coefficients
    dx, dy = x - np.mean(x), y - np.mean(y)
    table = np.c_[dx, dy, dx * dx, dx * dy]
    return [
        x.mean(),
        y.mean(),
        *table.ravel(),
        *table.sum(0),
        slope,
        intercept,
        intercept + slope * new,
    ]


def many_inputs(coefficients, houses, prices):
    predicted = predict(Architecture(4, ()), np.array(coefficients, float), houses).ravel()
    return [*predicted, *(prices - predicted)]


def errors(y, predicted):
    scores = regression_metrics(y, predicted)
    return [*scores[["ME", "MAE", "MSE", "RMSE"]], 5 * np.var(y), scores["R2"]]


def descent(x, y, weights, eta):
    loss_of, loss = objective(LINE, x, y, weights)
    results = [*(y - loss_of.predicted[0].ravel()), loss, *loss_of.gradient()[::-1]]
    calm, wild = (gradient_descent(loss_of, np.array(weights, float), rate) for rate in (eta, 1))
    losses, stepped = [next(wild).loss for _ in range(6)], [next(calm), next(calm)][1]
    assert losses == sorted(losses) and stepped.loss < loss
    return [*results, *stepped.weights[::-1]]


def neuron(x, weights):
    z, f = (
        predict(Architecture(2, (), output=kind), np.array(weights), x[None]).item()
        for kind in ("linear", "logistic")
    )
    return [z, f, math.exp(-z) / (1 + math.exp(-z)) ** 2, weights[0] - z]


def forward(x, weights):
    z = weights[:6].reshape(2, 3) @ [1, *x]
    return [*z, *(1 / (1 + np.exp(-z))), predict(TINY, weights, x[None]).item()]


def forward_pass(x, weights, p, q):
    return [*forward(x, weights), Architecture(p, (q,)).weight_count]


def backpropagation(x, y, weights, eta):
    loss_of, loss = objective(TINY, x, [y], weights)
    g = np.array([loss_of.loss(weights + h) - loss_of.loss(weights - h) for h in np.eye(9) * 1e-5])
    g /= 2e-5
    return [*forward(x, weights), loss, g[6], g[0], g[3], *g, *(weights - eta * g)]


def gradient_check(h, y, weights):
    deltas = [objective(LINE, h[r], [y[r]], weights)[0].gradient()[0] for r in range(2)]
    gradient = objective(LINE, h, y, weights)[0].gradient()
    return [*deltas, *gradient, gradient[1]]


def newton_step(polynomial, weights):
    slope = np.polynomial.Polynomial(polynomial).deriv()
    return [*slope(np.array(weights)), slope.deriv()(0), slope.roots()[0], 0]


def overfitting(amounts, kinds, q, line, maxits, validation, test):
    p = amounts + pd.get_dummies(range(kinds), drop_first=True).shape[1]
    (best,) = np.flatnonzero(validation == validation.min())
    assert best != test.argmin() and test[-1] > test[best] != line
    return [p, Architecture(p, (q,)).weight_count, maxits[best], test[best]]


def decay(weights, decay, eta, loss, slope, decays, folds):
    # With inputs of 0 and a target equal to the bias, only the penalty is left.
    penalty_of, penalty = objective(Architecture(2, ()), [0, 0], [weights[0]], weights, decay=decay)
    g, means = slope + penalty_of.gradient()[0], folds.mean(axis=1)
    (best,) = np.flatnonzero(means == means.min())
    return [loss + penalty, g, weights[0] - eta * g, *means, decays[best]]


def classification(counts, z):
    actual, predicted = (np.repeat(side, np.ravel(counts)) for side in ([0, 0, 1, 1], [0, 1, 0, 1]))
    scores = classification_metrics(actual, predicted, positive=1)
    loss_of, loss = objective(Architecture(1, (), output="logistic"), 0, [1], [z, 0])
    row = [loss_of.predicted[0].item(), loss, loss_of.gradient()[0]]
    return [*scores.iloc[:4], *row, np.mean(actual == 0)]


def results_of(part):
    cells = [cell.value for row in part.table for cell in row if isinstance(cell, Blank)]
    return [step.value for step in part.steps] + cells


def worked_out(working):
    python = working.translate(str.maketrans({"×": "*", "−": "-", "²": "**2", "√": "sqrt"}))
    return eval(python, {"exp": math.exp, "ln": math.log, "sqrt": math.sqrt})


def test_each_lesson_with_pencil_work_has_a_question():
    assert set(BANK) >= {*range(1, 11), 13, 14}


@pytest.mark.parametrize("lesson", BANK)
def test_keys_agree_with_the_numerics_and_variants_are_alike(lesson):
    expected, shapes, keys = globals()[BANK[lesson].__name__], set(), set()
    for seed in SEEDS:
        (question,) = questions_for([lesson], "secret", seed).values()
        results = [value for part in question.parts for value in results_of(part)]
        assert results == pytest.approx(expected(**question.given), abs=1e-6)
        for step in (step for part in question.parts for step in part.steps if step.working):
            assert worked_out(step.working) == pytest.approx(step.value, abs=1e-3), step
        given = [cell for table in question.tables for row in table for cell in row]
        for value in (cell for cell in given if not isinstance(cell, str)):
            assert len(re.sub(r"\D", "", f"{value:.6g}")) <= 3  # Short enough for a pencil.
        assert question.marks == 10 and any(part.words for part in question.parts)
        shapes.add(tuple((part.marks, len(results_of(part))) for part in question.parts))
        keys.add(tuple(results))
    assert len(shapes) == 1 and len(keys) > len(SEEDS) / 3


def exam(folder, students, *options):
    folder.mkdir()
    (folder / "class.csv").write_text(f"NIM,Nama\n{students}", encoding="utf-8")
    main(["exam", str(folder / "class.csv"), *options])
    texts = [(folder / f"class_exam{end}.html").read_text(encoding="utf-8") for end in ("", "_key")]
    assert not any("kopi" in text for text in texts)
    return [BeautifulSoup(text, "html.parser")("article") for text in texts]


def numbers_in(sheet, question=-1):
    return [cell.text for cell in sheet("section")[question].select(".given td")]


def test_a_paper_follows_from_the_student_number_and_the_secret_alone(tmp_path):
    both, one = "F1F022001,<b>A\nF1F022002,B\n", "F1F022009,C\nf1f-022002,B\n"
    papers, keys = exam(tmp_path / "a", both, "--secret", "kopi", "susu", "--lessons", "3", "7")
    again, _ = exam(tmp_path / "b", one, "--secret", "kopi susu", "--lessons", "7")
    other, _ = exam(tmp_path / "c", both, "--secret", "kopi pahit", "--lessons", "7")
    assert "F1F022001 <b>A" in papers[0].h1.text and len(papers[0]("section")) == 2
    assert numbers_in(papers[1]) == numbers_in(keys[1]) == numbers_in(again[1])
    assert numbers_in(papers[0]) != numbers_in(papers[1]) != numbers_in(other[1])
    assert not any(blank.text.strip() for blank in papers[0].select(".answer"))
    assert all(blank.text.strip() for blank in keys[0].select(".answer"))


def test_papers_are_never_written_beside_another_runs_key(tmp_path):
    (tmp_path / "class.csv").write_text("NIM\nF1F022001\nF1F022002\n", encoding="utf-8")
    for no_secret in (" ", "WORDS"):
        with pytest.raises(SystemExit, match="--secret"):
            main(["exam", str(tmp_path / "class.csv"), "--secret", no_secret])
    (tmp_path / "class_exam_key.html").write_text("older", encoding="utf-8")
    with pytest.raises(SystemExit, match="class_exam_key.html"):
        main(["exam", str(tmp_path / "class.csv"), "--secret", "kopi"])
    assert not (tmp_path / "class_exam.html").exists()


def test_only_the_worksheets_key_holds_answers():
    sheet, key = pages.worksheets(3, list(BANK)).values()
    blanks, filled = (
        [tag.text.strip() for tag in BeautifulSoup(page, "html.parser").select(".answer")]
        for page in (sheet, key)
    )
    assert len(blanks) == len(filled) > 60
    assert not any(blanks) and all(filled)
    assert pages.worksheets(3)["worksheet_3.html"] != pages.worksheets(4)["worksheet_4.html"]


def test_the_heading_is_on_every_paper_as_text(tmp_path):
    options = ["--secret", "kopi", "--lessons", "1", "--course", "<i>ML", "--duration", "90 min"]
    papers, _ = exam(tmp_path / "a", "F1F022001,A\nF1F022002,B\n", *options)
    assert all("<i>ML" in paper.text and "90 min" in paper.text for paper in papers)


def test_a_files_name_tells_its_language_and_its_kind(tmp_path):
    with speaking("id"):
        indonesian = pages.worksheets(3)
    assert not indonesian.keys() & pages.worksheets(3).keys()
    with pytest.raises(SystemExit, match=r"\.html"):
        exam(tmp_path / "a", "F1F022001,A\n", "--secret", "a", "--output", str(tmp_path / "a.pdf"))
