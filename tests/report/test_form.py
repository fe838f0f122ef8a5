import json
from datetime import UTC, datetime
from functools import partial
from html import escape
from pathlib import Path

import ipywidgets
import numpy as np
import pandas as pd
import pytest

from helpers import load_iris, read_table
from line_to_net import lab
from line_to_net.lab.choices import Topic
from tests.report.tables import UNRELATED

choose_data = partial(lab.choose_data, **UNRELATED)

CSV = "No,x,z,<b>y\n" + "".join(f"{n},{n * n % 17},{n % 7},{n % 2}\n" for n in range(1, 31))


def upload(form, text, name="mine.csv", button="upload"):
    widget, content = getattr(form, button), text.encode()
    if isinstance(widget.value, dict):  # ipywidgets 7
        widget.metadata, widget.data = [{"name": name}], [content]
        widget._counter += 1
    else:
        file = {"name": name, "type": "", "size": len(text), "last_modified": datetime.now(UTC)}
        widget.value = [file | {"content": memoryview(content)}]


def plots(rows=40):
    table = pd.DataFrame(np.random.default_rng(0).normal(50, 9, (rows, 4)).round(1))
    return table.set_axis(["rain", "sun", "price", "y"], axis=1).assign(
        soil=["a", "b"] * (rows // 2)
    )


def test_out_of_the_box_it_is_a_widget_about_iris_and_writes_nothing():
    form = choose_data()
    assert isinstance(form, ipywidgets.Widget) and len(form.study().data) == 150
    assert "'Petal.Width' in the course's iris" in form._repr_mimebundle_()["text/plain"]
    assert not list(Path().iterdir())


def test_a_slip_stands_out_and_the_corrected_file_keeps_the_choices():
    rows = "".join(f"{n % 11},{n * n % 17},{'ab'[n % 2]}\n" for n in range(30))
    form = choose_data()
    upload(form, f"x,y,kind\n{rows}7,7,A\n")
    form.controls["response"].value = "y"
    assert "<b>Set aside: In &#x27;kind&#x27;" in form.children[-1].value
    assert "row 32 of the file" in " ".join(form.status)
    upload(form, f"x,y,kind\n{rows}7,7,a\n")
    assert (form.study().response, form.study().inputs) == ("y", ["x", "kind"])


def test_an_upload_and_its_choices_come_back_in_a_new_form():
    form = choose_data()
    upload(form, CSV)
    assert not form.upload.value and form.status[1:] == ["Choose the response."]
    form.controls["response"].value = "<b>y"
    assert form.controls["inputs"].value == ("x", "z") and form.questions[0].topic is Topic.CLASSES
    form.controls["classify"].value = True
    assert "<b>y" not in form.children[-1].value and "Run All" in form.status[-1]
    form.controls["inputs"].value = ("z",)

    again = choose_data()
    study = again.study()
    assert (study.source, study.inputs, study.classify) == ("the file 'mine.csv'", ["z"], True)
    assert all(again.controls[name].value == box.value for name, box in form.controls.items())


def test_no_file_is_overwritten():
    form = choose_data()
    for text in (CSV, CSV + "31,1,1,1\n", CSV):
        upload(form, text)
    assert sorted(path.name for path in Path("uploads").iterdir()) == ["mine (2).csv", "mine.csv"]
    assert Path("uploads/mine.csv").read_bytes() == CSV.encode()
    assert form.controls["file"].value == "uploads/mine.csv"


def test_what_is_typed_wins_and_is_locked():
    form = choose_data()
    upload(form, CSV)
    form.controls["response"].value = "<b>y"
    form.controls["classify"].value = True
    typed = choose_data(response="x")
    assert typed.controls["response"].value == "x" and typed.controls["response"].disabled
    assert not typed.study().classify
    typed = choose_data("iris")
    assert typed.upload.disabled and typed.study().response == "Petal.Width"


def test_a_lost_file_never_falls_back_to_the_example():
    upload(choose_data(), CSV)
    Path("uploads/mine.csv").unlink()
    form = lab.choose_data()
    with pytest.raises(ValueError, match="no file called 'mine.csv'"):
        form.study()
    form.controls["file"].value = "concrete"
    assert len(form.study().groups) == 7


def test_reading_options_pass_through():
    Path("a.csv").write_text(CSV + "31,gone,1,1\n", encoding="utf-8")
    assert "missing=" in choose_data("a.csv", "z").status[0]
    assert (
        "rule out 1"
        in choose_data("a.csv", "z", classify=False, missing="gone").study().row_account
    )
    with pytest.raises(TypeError, match="Did you mean 'response'"):
        choose_data(respons="z")


def test_a_data_frame_is_taken_too():
    iris = load_iris()
    assert choose_data(iris, "Species").study().classify
    with pytest.raises(ValueError, match="both called 'Species'"):
        choose_data(iris[["Petal.Width", "Species", "Species"]], "Petal.Width")


def test_a_corrected_file_brings_back_a_repaired_column_and_no_removed_one():
    form = choose_data()
    upload(form, plots().assign(soil=["A", "b"] + ["a", "b"] * 19).to_csv(index=False))
    form.controls["response"].value = "y"
    form.controls["inputs"].value = ("rain", "sun")
    upload(form, plots().to_csv(index=False))
    for study in (form.study(), choose_data().study()):
        assert (study.response, study.inputs) == ("y", ["rain", "sun", "soil"])


@pytest.mark.parametrize(("renamed", "response"), [({"y": "cost"}, None), ({"sun": "age"}, "y")])
def test_another_table_inherits_no_response_by_position_and_no_answer(renamed, response):
    form = lab.choose_data()
    upload(form, plots().to_csv(index=False))
    form.controls["response"].value = "y"
    form.answer(form.questions[0].answers[0])
    form.study()
    upload(form, plots().rename(columns=renamed).to_csv(index=False), "other.csv")
    assert form.controls["response"].value == response
    with pytest.raises(ValueError):
        form.study()


def test_a_table_that_gains_a_column_is_asked_again_how_its_rows_are_related():
    form = lab.choose_data()
    upload(form, plots().to_csv(index=False))
    form.controls["response"].value = "y"
    form.answer(form.questions[0].answers[0])
    upload(form, plots().assign(plot=np.arange(40) // 4).to_csv(index=False))
    assert [question.topic for question in form.questions] == [Topic.RELATION]


def form_with_new_rows(text, data=None, **settings):
    form = choose_data(**settings)
    upload(form, data or plots().to_csv(index=False))
    form.controls["response"].value = "y"
    upload(form, text, "baru.csv", "upload_new_rows")
    return form


def test_a_file_of_new_rows_leaves_the_study_as_it_is():
    form_with_new_rows(plots(6).drop(columns="y").to_csv(index=False))
    again = choose_data()
    before = again.study().fingerprint
    assert len(again.new_rows()) == 6
    again.controls["new_rows"].value = ""
    assert len(again.new_rows()) == 1 and again.study().fingerprint == before


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rain,sun,soil\n1,2,a\n3,4,b\n", "price"),
        ("rain,sun,price,soil\n1,2,3,a\n4,5,6,clay\n", "clay"),
        ("rain,sun,price,soil\n1,2,low,a\n4,5,high,b\n", "low"),
    ],
)
def test_a_bad_file_of_new_rows_is_refused_at_upload(text, named):
    form = form_with_new_rows(text)
    assert named in form.status[-1] and "baru.csv" in form.status[-1]
    with pytest.raises(ValueError, match=named):
        form.study()


@pytest.mark.parametrize(("price", "read"), [("1.500", 1500), ("1.5", 1.5)])
def test_new_rows_take_the_decimal_mark_of_the_data(price, read):
    data = plots().to_csv(index=False, sep=";", decimal=",")
    form = form_with_new_rows(f"rain;sun;price;soil\n1;2;{price};a\n3;4;{price};b\n", data)
    assert form.new_rows()["price"].tolist() == [read, read]


def test_new_rows_have_settings_of_their_own():
    with pd.ExcelWriter("baru.xlsx") as book:
        plots(4).to_excel(book, sheet_name="lama", index=False)
        plots(6).to_excel(book, sheet_name="baru", index=False)
    form = choose_data(plots(), "y", new_rows={"sheet": "baru"})
    form.controls["new_rows"].value = "baru.xlsx"
    assert len(form.new_rows()) == 6
    with pytest.raises(ValueError, match="sheet=.*new_rows="):
        choose_data(plots(), "y").study()


def test_a_category_is_chosen_in_the_form_and_holds_for_new_rows():
    data = plots().assign(soil=[1, 2, 3, 2] * 10).to_csv(index=False)
    form = form_with_new_rows("rain,sun,price,soil\n1,2,3,3\n4,5,6,1\n", data)
    form.controls["categories"].value = ("soil",)
    again = choose_data()
    assert again.study().width == 5 and again.new_rows()["soil"].tolist() == ["3", "1"]


def test_choices_saved_by_the_second_edition_still_hold():
    plots().assign(No=range(40), plot=np.arange(40) // 4).to_csv("a.csv", index=False)
    plots(6).assign(No=range(6)).to_csv("b.csv", index=False)
    choices = {
        **{"columns": [*plots(), "No", "plot"], "response": "y", "new_rows": "b.csv"},
        **{"added": ["No"], "removed": ["price"], "groups": ["plot"], "time": False},
    }
    saved = json.dumps({"file": "a.csv", "choices": {"a.csv": choices}})
    Path(".line-to-net-form.json").write_text(saved, encoding="utf-8")
    form = lab.choose_data()
    assert (form.study().inputs, form.study().groups) == (["rain", "sun", "soil", "No"], ["plot"])
    assert len(form.new_rows()) == 6


def test_choices_saved_by_the_first_edition_still_hold():
    plots().assign(No=range(40), plot=np.arange(40) // 4).to_csv("a.csv", index=False)
    choices = {
        "response": "y",
        "inputs": ["sun", "No", "plot"],
        "groups": ["plot"],
        "classify": None,
    }
    saved = json.dumps({"file": "a.csv", "choices": {"a.csv": choices}})
    Path(".line-to-net-form.json").write_text(saved, encoding="utf-8")
    study = lab.choose_data().study()
    assert (study.inputs, study.groups) == (["sun", "No"], ["plot"])
    assert Path(".line-to-net-form.json").read_text(encoding="utf-8") == saved


def test_a_failed_write_keeps_the_saved_choices(monkeypatch):
    form = choose_data()
    form.controls["response"].value = "Species"

    def disk_is_full(_):
        raise OSError(28, "No space left")

    monkeypatch.setattr("os.fsync", disk_is_full)
    form.controls["response"].value = "Sepal.Width"
    assert "No space left" in " ".join(form.status)
    assert choose_data().study().response == "Species"


def test_an_upload_is_not_given_the_name_of_a_windows_device():
    upload(choose_data(), CSV, "NUL.csv")
    assert [path.name for path in Path("uploads").iterdir()] == ["_NUL.csv"]


def test_the_study_waits_until_each_likely_code_is_settled():
    table = plots()
    table.loc[[3, 4], "rain"], table.loc[5, "sun"] = [8888, 9999], -999
    table.to_csv("a.csv", index=False)
    form = choose_data("a.csv", "y")
    assert len(form.questions) == 3
    with pytest.raises(ValueError, match=r"missing=\[8888, -999, 9999\]"):
        choose_data("a.csv", "y", missing=8888).study()
    for pick in (1, 0, 0):
        form.answer(form.questions[0].answers[pick])
    typed = choose_data(table, "y", missing=[8888, {"rain": 9999}], real=-999)
    for study in (choose_data("a.csv", "y").study(), typed.study()):
        assert len(study.data) == 38 and study.data["sun"].min() == -999
    form.ask_again.click()
    assert len(form.questions) == 3


def test_the_form_shows_what_the_reader_decided_and_the_first_rows():
    Path("a.csv").write_text(plots().to_csv(index=False, sep=";", decimal=","), encoding="utf-8")
    shown, [note] = (
        choose_data("a.csv").children[2].value,
        read_table("a.csv").attrs["reading_notes"],
    )
    assert escape(note) in shown and f">{plots().iloc[0, 0]}</td>" in shown


def test_codes_with_a_word_among_them_can_be_made_a_category():
    table = plots()
    table["cylinders"] = np.resize([3, 4, 5, 6, 8, 4, "rotary"], len(table))
    table.to_csv("cars.csv", index=False)
    form = choose_data("cars.csv", table.columns[0], text="cylinders", groups=[], time=False)
    assert "cylinders" in form.study().set_aside
    form.controls["categories"].value = ("cylinders",)
    assert "cylinders" in form.study().inputs
