import re

import numpy as np
import openpyxl
import pytest

from helpers import own_network, own_points, student_seed
from line_to_net.lecturer import answers
from line_to_net.lecturer.class_list import read_class_list
from line_to_net.lecturer.command import main
from tests.r import needs_r, run_r

NUMBERS = ["F1F022001", "0012345", "12345", "20261234567890123456"]


def class_list(folder, text):
    path = folder / "class.csv"
    path.write_text(text, encoding="utf-8")
    return path


def test_a_class_list_becomes_a_key(tmp_path):
    rows = "".join(f"{n};{number};<b>Student {n}\n" for n, number in enumerate(NUMBERS, 1))
    path = class_list(tmp_path, f"Daftar hadir;;\n\nNo;NPM;Nama\n{rows}")
    main(["key", str(path)])
    key = (tmp_path / "class_key.html").read_text(encoding="utf-8")
    for n, number in enumerate(NUMBERS, 1):
        assert re.search(f"{number} &lt;b&gt;Student {n} .* {student_seed(number)}<", key)
    points = own_points(student_seed(NUMBERS[1]))
    assert f">{np.polyfit(points['x'], points['y'], 1)[0]:.4f}<" in key.split("<section")[2]
    with pytest.raises(SystemExit, match="class_key.html"):
        main(["key", str(path)])


def test_a_workbook_and_a_single_column_work_too(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Student number"], [2026123456], ["0012345"]]:
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert [s.number for s in read_class_list(tmp_path / "class.xlsx")] == ["2026123456", "0012345"]
    path = class_list(tmp_path, "\n".join(["Matric", *NUMBERS]))
    assert [student.number for student in read_class_list(path, "Matric")] == NUMBERS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("F1F022001\nF1F022002\n", "--column"),
        ("NIM,Nama\nF1F022001,A\n,B\nF1F022003,C\n", "NIM.* 3 "),
        ("NIM,Nama\nF1F022001,A\nF1F022003,C\nJumlah,2\n", "Jumlah.*NIM.* 4 "),
        ("NIM,Nama\nF1F022001,A\nf1f022001,B\n", "F1F022001.*f1f022001"),
        ("NIM,Nama\n2.02612E+15,A\n2.02613E+15,B\n", "2.02612E"),
    ],
)
def test_a_faulty_list_is_explained(text, message, tmp_path):
    with pytest.raises(SystemExit, match=message):
        main(["key", str(class_list(tmp_path, text))])


@pytest.mark.parametrize(
    ("headings", "chosen", "name"),
    [
        ("Nama,Nama Prodi,Kelas", None, "Dewi"),
        ("First name,Last name,Username", None, "Dewi Sari"),
        ("Username,NAMA_MHS,Nama Dosen", None, "Sari"),
        ("Username,Kelas,Prodi", None, ""),
        ("Nama Prodi,Nama Anak,Kelas", ["Nama Anak"], "Sari"),
        ("Nama Prodi,Dosen,Kelas", [], ""),
        ("Nama Prodi,Nama Anak,Kelas", None, None),
        ("Nama,Nama Lengkap,Kelas", None, None),
    ],
)
def test_only_the_students_own_name_is_the_name(headings, chosen, name, tmp_path):
    path = class_list(tmp_path, f"NIM,{headings}\nF1F022001,Dewi,Sari,x\nF1F022002,A,B,y\n")
    if name is None:
        with pytest.raises(ValueError, match="--name-column"):
            read_class_list(path)
    else:
        assert read_class_list(path, None, chosen)[0].name == name


def test_the_backpropagation_key_agrees_with_the_lessons_formulas():
    x, y, alpha0, alpha, beta0, beta, eta = own_network(5)
    z = alpha0 + x @ alpha
    h = 1 / (1 + np.exp(-z))
    predicted = beta0 + beta @ h
    delta = 2 * (predicted - y)
    hidden = delta * beta * h * (1 - h)
    key = answers.backpropagation(5)
    expected = [*z, *h, predicted, (y - predicted) ** 2, delta, *hidden]
    assert list(key["results"].values()) == pytest.approx(expected)
    gradients = [*np.outer(hidden, [1, *x]).ravel(), delta, *(delta * h)]
    np.testing.assert_allclose(
        key["step"].new_weights, key["step"].weights - eta * np.array(gradients)
    )


@needs_r
def test_the_iris_key_is_what_a_student_gets_in_r():
    seed = student_seed(NUMBERS[0])
    printed = run_r(f"""
        library(nnet); set.seed({seed}); rows <- sample(150, 120)
        train <- iris[rows, ]; test <- iris[-rows, ]
        show <- function(m) for (d in list(train, test)) cat("", mean((d[[4]] - predict(m, d))^2))
        cat(rownames(test)[1:5], table(test$Species)); show(lm(Petal.Width ~ ., train))
        for (maxit in c(10, 20)) for (size in c(10, 20, 30)) {{
          set.seed({seed})
          show(nnet(Petal.Width ~ ., train, size=size, maxit=maxit, linout=TRUE, trace=FALSE))
        }}""")
    key = answers.iris_study(seed)
    ours = [*key["first_rows"], *key["species"].values(), *np.ravel(list(key["errors"].values()))]
    assert ours == pytest.approx([float(number) for number in printed.split()], rel=1e-5)


def test_the_key_can_be_limited_to_one_lesson(tmp_path):
    main(["key", str(class_list(tmp_path, "NIM\nF1F022001\nF1F022002")), "--lessons", "7"])
    key = (tmp_path / "class_key.html").read_text(encoding="utf-8")
    seed = student_seed("F1F022001")
    assert f"{answers.backpropagation(seed)['step'].loss:.4f}" in key
    assert f"{answers.regression(seed)['results']['Sxy']:.4f}" not in key
