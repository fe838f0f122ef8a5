"""Lesson 15's cells, on the tables that students really bring."""

import re
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from sklearn.metrics import roc_auc_score

from helpers import load_iris
from helpers.text import number
from line_to_net import lab
from line_to_net.lab.digits import as_texts
from line_to_net.lab.figures import plot_distribution
from line_to_net.lab.page import Page
from tests.report import tables
from tests.report.running import QUICK, report_sections, run_report, sections_with

IRIS = load_iris()
REGRESSION = "sm.OLS"
pytestmark = pytest.mark.filterwarnings("error")


def choose_data(*arguments, **settings):
    return lab.choose_data(*arguments, **tables.UNRELATED | settings)


def table_with(run, heading):
    """The first table shown that has this heading, as text."""
    for table in BeautifulSoup(run.html, "html.parser").find_all("table"):
        head, *rows = ([cell.text for cell in row] for row in table.find_all("tr"))
        if heading in head:
            return pd.DataFrame(rows, columns=head).set_index(head[0])


def test_a_statistics_office_export(shared):
    file = shared / "public-files/tables/bps_jagung_2023.csv"
    # Production is area times yield, so the form asks whether to keep both.
    inputs = ["Luas Panen (ha)", "Produktivitas (ku/ha)"]
    run = run_report(choose_data(file, "Produksi (ton)", inputs=inputs))
    assert len(run.data) == len(run.losses) == 38 and run.baseline_name in run.claim.predicting
    assert "JAWA TIMUR" in table_with(run, "leverage").index[0] and str(shared) not in run.text


@pytest.mark.parametrize("response", ["Petal.Width", "Species"])
def test_each_section_of_the_results_stands_alone_with_other_settings(response):
    set_up = sections_with()
    settings = f"{QUICK}\nsizes, maxits = [1, 2, 3, 4], [5]\nnetwork['standardize'] = 'minmax'"
    for section in report_sections()[5:]:
        run = run_report(choose_data(IRIS, response), cells=set_up + section, settings=settings)
        assert "1; 2; 3; 4" in run.text and "minmax" in run.text


def test_the_text_names_each_table_and_figure():
    text = run_report(choose_data(IRIS.assign(No=range(150)), "Species")).text
    labels = re.findall(r"(?:Table|Figure) \d+", text)
    assert len(labels) > 30 and set(pd.Series(labels).value_counts()) == {2}


def test_the_table_is_lms_with_lesson_16s_robust_p_and_names_the_row_that_parts_them():
    table = tables.plain_noise(np.random.default_rng(1), True, 34)
    table.loc[7, ["a", "y"]] = 9, -5
    table["Nama"], table["b"] = [f"Orang {n}" for n in range(34)], 1e15 * table["b"]
    run = run_report(choose_data(table, "y"), REGRESSION)
    model = smf.ols("y ~ a + I(b / 1e15) + c", table)
    usual, shown = model.fit(), table_with(run, "robust p").replace("−", "-", regex=True)
    assert np.allclose(shown["estimate"].astype(float) * [1, 1, 1e15, 1], usual.params, rtol=1e-3)
    assert np.allclose(shown["p"].astype(float), usual.pvalues, atol=1e-4)
    robust = model.fit(cov_type="HC3", use_t=True)
    assert np.allclose(shown["robust p"].astype(float), robust.pvalues, atol=1e-4)
    worst = table_with(run, "leverage").iloc[0]
    assert "8" in worst.name and "Orang" not in run.text
    assert float(worst.iloc[0]) == round(usual.get_influence().cooks_distance[0][7], 3)


@pytest.mark.parametrize(("places", "has_p"), [(10, False), (30, True)])
def test_groups_get_p_values_only_when_they_are_many(places, has_p):
    table = tables.plain_noise(np.random.default_rng(0), True, 3 * places)
    run = run_report(choose_data(table.assign(g=table.index // 3), "y", groups="g"), REGRESSION)
    assert ("p" in table_with(run, "estimate")) is has_p


def test_a_category_of_one_group_gets_coefficients_without_p_values():
    table = tables.plain_noise(np.random.default_rng(0), True, 90)
    table = table.assign(g=table.index // 3, island=np.where(table.index < 3, "Bali", "Jawa"))
    shown = table_with(run_report(choose_data(table, "y", groups="g"), REGRESSION), "estimate")
    assert "p" not in shown and len(shown) == 5


@pytest.mark.slow
def test_clustered_p_values_hold_their_level():
    def p_values(seed, planted):
        form = tables.form_for(tables.districts_by_years, seed, planted)
        return run_report(form, REGRESSION).fit.pvalues[["a", "b", "c"]]

    assert np.mean([p_values(seed, False) < 0.05 for seed in range(40)]) < 0.1
    assert p_values(0, True)["a"] < 0.001


def test_rows_in_time_order_get_no_p_values():
    run = run_report(tables.form_for(tables.unrelated_walks, 0), REGRESSION)
    assert table_with(run, "p") is None and len(table_with(run, "estimate")) == 4


def test_the_printed_equation_gives_the_printed_prediction_when_a_year_is_an_input():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"year": random.integers(2010, 2025, 60), "x": random.normal(size=60)})
    table["y"] = 12.3456 * (table["year"] - 2017) + table["x"] + random.normal(size=60)
    run = run_report(choose_data(table, "y", inputs=["year", "x"]), REGRESSION, "new_rows =")
    equation = re.search(r"y = (.*)\.$", run.text, re.M)[1].translate(str.maketrans("−×", "-*"))
    printed = table_with(run, run.baseline_name)[run.baseline_name].iloc[0].replace("−", "-")
    by_hand = eval(equation, run.new_rows.iloc[0].to_dict())
    assert round(by_hand, len(printed.partition(".")[2])) == float(printed)


@pytest.mark.parametrize("count", [7, 32, 45, 333])
def test_each_bar_of_a_histogram_spans_as_many_whole_numbers(count):
    bars = plot_distribution(Figure().subplots(), pd.Series(np.arange(count) + 15.0)).patches
    heights = [bar.get_height() for bar in bars if bar.get_height()]
    assert sum(heights) == count and len(set(heights[1:-1])) == 1


@pytest.mark.parametrize(
    "values", [[0.1, 0.3, 0.7], [0, 20, 40], [1e15, 2e15, 7e17], [1e-14, 3e-14]]
)
def test_a_histogram_holds_every_row(values):
    bars = plot_distribution(Figure().subplots(), pd.Series(values)).patches
    assert sum(bar.get_height() for bar in bars) == len(values)


def test_a_rare_class_gets_its_auc_and_a_threshold_from_the_training_rows():
    run = run_report(tables.form_for(tables.rare_class, 0, True), "roc_curve(")
    shown, is_case = table_with(run, "AUC").astype(float).iloc[0], run.test["y"] == "ya"
    probability = run.baseline.predict_proba(run.test)["ya"]
    threshold = (run.train["y"] == "ya").mean()
    expected = [
        roc_auc_score(is_case, probability),
        (probability[is_case] > threshold).mean(),
        (probability[~is_case] <= threshold).mean(),
        threshold,
    ]
    assert np.allclose(shown, expected, atol=6e-4) and shown["sensitivity"] > 0.5


def test_an_input_that_is_there_twice_keeps_its_importance():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"x": random.normal(size=200), "D": random.integers(0, 2, 200)})
    table["word"] = table["D"].map({0: "tidak", 1: "ya"})
    table["y"] = 2 * table["x"] + 6 * table["D"] + random.normal(size=200)
    assert run_report(choose_data(table, "y"), "importance =").importance.idxmax() == "word"


def test_the_input_that_finds_a_rare_class_is_the_important_one():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(1000, 2)), columns=["noise", "x"])
    is_case = random.random(1000) < 1 / (1 + np.exp(3.5 - 1.1 * table["x"]))
    form = choose_data(table.assign(y=np.where(is_case, "ya", "tidak")), "y", **tables.UNRELATED)
    importance = run_report(form, "importance =").importance
    assert importance["x"] > 0.02 > abs(importance["noise"])


def test_names_and_cells_stay_text():
    names = ["$a$ <b>", "x|y*z*", "CO(GT)", "a`b", r"$\bad{$"]
    kinds = {"setosa": "<i>$1", "versicolor": r"$\no$", "virginica": "_a|`"}
    data = IRIS.assign(Species=IRIS["Species"].map(kinds)).set_axis(names, axis=1)
    for response in (names[0], names[-1]):
        page = BeautifulSoup(run_report(choose_data(data, response)).html, "html.parser")
        assert all(text in page.get_text() for text in [*names, *kinds.values()])
        assert not page.find("i") and all(b.text[-1] == "." for b in page.find_all("b"))
        assert all("mathjax_ignore" in part["class"] for part in page.children)


@pytest.mark.parametrize("response", ["Species", "Petal.Width"])
def test_a_rare_coded_class_and_a_rare_level_that_fall_among_the_test_rows(response):
    data = IRIS.assign(Species=IRIS["Species"].cat.codes + 1, site=["north", "south"] * 75)
    data.loc[1, "Species"], data.loc[3, "site"] = 9, "east"  # Test rows, for seed 918.
    run = run_report(choose_data(data, response, classify=response == "Species", copies=False))
    assert 3 in run.train.index and "site = east" in run.text and 3 not in run.folds[0].index
    assert len(run.claim.predicting) == 2 and table_with(run, "robust p") is None


def test_ten_rows_with_a_true_or_false_response():
    data = pd.DataFrame({"x": range(10), "big": np.arange(10) > 4})
    assert len(run_report(choose_data(data, "big", inputs="x")).losses) == 10


def test_an_exact_line_in_tiny_units():
    data = pd.DataFrame({"x": range(1, 41), "y": 2e-9 * np.arange(1, 41)})
    run = run_report(choose_data(data, "y", inputs="x"), "claim =")
    assert run.baseline_name in run.claim.predicting


def test_every_prediction_can_be_had_and_text_stays_text_in_the_workbook():
    new_rows = IRIS.iloc[3:123].assign(name=[f"=n{n}" for n in range(120)])
    new_rows.loc[4, "Sepal.Width"], new_rows.loc[5, "Petal.Length"] = np.nan, 99
    new_rows.to_csv("baru.csv", index=False)
    form = choose_data(IRIS, "Petal.Width")
    form.controls["new_rows"].value = "baru.csv"
    run, _ = (run_report(form, "new_rows =") for _ in range(2))
    [file] = Path().glob("*.xlsx")
    assert file.name in run.text and "'=n0'" in run.text and "'=n1'" in run.text
    assert openpyxl.load_workbook(file).active["A2"].data_type == "s"
    assert np.allclose(
        pd.read_excel(file, engine="openpyxl").iloc[:, 1:3], run.predictions, equal_nan=True
    )


def test_a_year_has_no_comma():
    assert [number(value) for value in (2017.0, 9999.6, 73801.2)] == ["2017", "10,000", "73,801"]


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([2017.0, 2020], ["2017", "2020"]),
        ([12.34567, -0.00123, np.nan], ["12.34567", "−0.00123", "–"]),
        ([0.5, 0.25], ["0.50", "0.25"]),
        ([123456.7, 0], ["123,457", "0"]),
        ([2.5, 1e-15], ["2.500e+00", "1.000e−15"]),
        ([3.2e17, 1e16], ["3.200e+17", "1.000e+16"]),
    ],
)
def test_a_column_has_one_number_of_decimals(values, texts):
    assert as_texts(pd.Series(values)) == texts


def test_a_table_keeps_its_number(capsys):
    page = Page()
    for caption in ("First.", "Second.", "First."):
        page.table(pd.Series([1]), caption)
    captions = [line for line in capsys.readouterr().out.splitlines() if "Table" in line]
    assert captions == ["Table 1. First.", "Table 2. Second.", "Table 1. First."]
