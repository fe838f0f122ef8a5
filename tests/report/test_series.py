from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest

from helpers import fit_forecaster, load_airline
from helpers.course_files import NOTEBOOKS, lesson_sources
from lessons.assembling import assemble
from line_to_net.export.command import main as export
from line_to_net.lab import choose_data, choose_series, files
from line_to_net.lab.choices import Topic
from line_to_net.report_tags import END, LEFT_OUT, START
from tests.report.test_form import upload

MONTHS = "Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember"
MONTHS = MONTHS.split()
YEARS = range(2018, 2023)
GRID = np.random.default_rng(0).integers(-20, 90, (5, 12))
GRID[2, 3] = 0
CELLS = [(year, month, GRID[year - 2018, month]) for year in YEARS for month in range(12)]
DATED = [["Tanggal", "Nilai"], *([f"01/{m + 1:02}/{y}", v] for y, m, v in CELLS)]
BY_YEAR = [[y, *row, row.sum()] for y, row in zip(YEARS, GRID, strict=True)]
BY_MONTH = [[m, *column] for m, column in zip(MONTHS, GRID.T, strict=True)]
WORKING_DAYS = pd.bdate_range("2024-01-01", periods=80).drop("2024-03-11")
WALK = 100 + np.random.default_rng(0).normal(size=200).cumsum().round(2)
LAYOUTS = {
    "dates": DATED,
    "latest first": [DATED[0], *DATED[:0:-1]],
    "month and year": [["Periode", "Nilai"], *([f"{MONTHS[m]} {y}", v] for y, m, v in CELLS)],
    "numbered months": [["Tahun", "Bulan", "Nilai"], *([y, m + 1, v] for y, m, v in CELLS)],
    "201801": [["Bulan", "Nilai"], *([100 * y + m + 1, v] for y, m, v in CELLS)],
    "01. Januari": [
        ["No", "Tahun", "Bulan", "Nilai"],
        *([n, y, f"{m + 1:02}. {MONTHS[m]}", v] for n, (y, m, v) in enumerate(CELLS, 1)),
    ],
    "a repeated row": [*DATED, DATED[7]],
    "each year once": [
        ["Tahun", "Bulan", "Nilai"],
        *(["" if m else y, MONTHS[m], v] for y, m, v in CELLS),
    ],
    "a total after each year": [
        ["Tahun", "Bulan", "Nilai"],
        *([y, m, v] for y, *row in BY_YEAR for m, v in zip([*MONTHS, "Tahunan"], row, strict=True)),
    ],
    "years by months": [["Tahun", *MONTHS, "Tahunan"], *BY_YEAR],
    "an unfinished year": [["Tahun", *MONTHS, "Jumlah"], *BY_YEAR, [2023, *"-" * 13]],
    "months by years": [["Bulan", *YEARS], *BY_MONTH, ["Jumlah", *GRID.sum(axis=1)]],
    "under a title": [
        ["Curah Hujan (mm)", *[""] * 5],
        ["Bulan", *YEARS],
        *BY_MONTH,
        ["Tahunan", *GRID.mean(axis=1).round(1)],
    ],
    "a BPS export": [
        ["Wilayah", *[""] * 65],
        ["", "Jumlah Penumpang", *[""] * 64],
        ["", *(cell for year in YEARS for cell in [year, *[""] * 12])],
        ["", *[*MONTHS, "Tahunan"] * 5],
        ["Jabodetabek", *(value for _, *row in BY_YEAR for value in row)],
    ],
}


def uploaded(rows, **settings):
    form = choose_series(**settings)
    upload(form, "".join(",".join(map(str, row)) + "\n" for row in rows))
    return form


def form_for(values, unit="M", **settings):
    times = pd.period_range("1950-01", periods=len(values), freq=unit)
    return choose_series(pd.DataFrame({"time": times, "y": values}), **settings)


def dated(times, values=WALK):
    return uploaded([["Tanggal", "Harga"], *zip(times.astype(str), values, strict=False)])


def answered(form, place):
    with pytest.raises(ValueError):
        form.study()
    (question,) = form.questions
    form.answer(question.answers[place])
    return form.study()


@cache
def report_cells():
    """The lesson's imports, and its report's code."""
    cells = assemble(lesson_sources()[17], solved=False).cells
    tags = [cell.metadata.get("tags", []) for cell in cells]
    first, last = (next(n for n, each in enumerate(tags) if tag in each) for tag in (START, END))
    chosen = [1, *(n for n in range(first, last) if LEFT_OUT not in tags[n])]
    return [cells[n].source for n in chosen if cells[n].cell_type == "code"]


def run_report(form, figures=False):
    shown, names = [], {"form": form}
    with patch("line_to_net.lab.page.display", shown.append), patch("line_to_net.lab.page.DPI", 20):
        for source in report_cells():
            if figures or "report.figure" not in source:
                exec(source, names)
    return SimpleNamespace(**names, text="\n".join(map(repr, shown)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_series(layout):
    study = uploaded(LAYOUTS[layout]).study()
    assert study.series.tolist() == GRID.ravel().tolist() and study.period == 12
    assert study.series.index.equals(pd.period_range("2018-01", "2022-12", freq="M"))


def test_months_along_the_top_may_be_numbers():
    form = uploaded([["Tahun", *range(1, 13), "Total"], *BY_YEAR], header=1)
    assert form.study().series.tolist() == GRID.ravel().tolist()


@pytest.mark.parametrize("quarters", [["I", "II", "III", "IV"], [1, 2, 3, 4]])
def test_quarters_are_not_read_as_months(quarters):
    rows = [[y, quarters[m], v] for y, m, v in CELLS if m < 4]
    wide = [["Tahun", "I", "II", "III", "IV"], *(row[:5] for row in BY_YEAR)]
    for table in ([["Tahun", "Triwulan", "PDRB"], *rows], wide):
        study = uploaded(table).study()
        assert (study.period, str(study.series.index[-1])) == (4, "2022Q4")


@pytest.mark.parametrize(
    ("layout", "name"),
    [("under a title", "Curah Hujan (mm)"), ("a BPS export", "Jumlah Penumpang: Jabodetabek")],
)
def test_the_title_names_the_series(layout, name):
    assert uploaded(LAYOUTS[layout]).study().series.name == name


@pytest.mark.parametrize("last", ["2025*)", "2025¹", "2025r", "2025**"])
def test_a_year_may_have_a_footnote(last):
    years, values = [*range(2005, 2025), last], WALK[:21].tolist()
    down = [["Tahun", "Aceh"], *zip(years, values, strict=True)]
    across = [["No", "Provinsi", *years], [1, "Aceh", *values], [2, "Bali", *WALK[30:51]]]
    for rows in (down, across):
        series = uploaded(rows, value="Aceh").study().series
        assert series.tolist() == values and str(series.index[-1]) == "2025"


@pytest.mark.parametrize(
    ("months", "following"),
    [(["Februari", "Agustus"], "2025-02"), (["Januari", "Mei", "September"], "2025-01")],
)
def test_a_few_months_a_year_make_its_season(months, following):
    times = [(year, month) for year in range(2010, 2025) for month in months]
    rows = [[*time, value] for time, value in zip(times, WALK, strict=False)]
    study = uploaded([["Tahun", "Bulan", "TPT"], *rows]).study()
    assert (study.period, len(study.series)) == (len(months), len(times))
    assert str(fit_forecaster(study.series, study.period).forecast(1).index[0]) == following


@pytest.mark.parametrize(
    ("days", "period"),
    [
        (WORKING_DAYS, 1),
        (WORKING_DAYS.union([pd.Timestamp("2024-02-10")]), 1),
        (pd.bdate_range("2024-01-01", "2024-04-19"), 5),
        (pd.bdate_range("2024-01-01", "2024-04-20", freq="C", weekmask="1111110"), 6),
    ],
)
def test_working_days_are_steps_in_a_row(days, period):
    study = dated(days).study()
    assert study.series.tolist() == WALK[: len(days)].tolist() and study.period == period
    following = fit_forecaster(study.series, period).forecast(1).index[0]
    assert following == pd.Timestamp("2024-04-22")


@pytest.mark.parametrize(("unit", "period"), [("D", 7), ("W-WED", 52), ("h", 24), ("5YS", 1)])
def test_the_calendar_gives_the_period(unit, period):
    count = 30 if unit == "5YS" else 200
    study = dated(pd.date_range("1850", periods=count, freq=unit)).study()
    assert (study.period, study.series.tolist()) == (period, WALK[:count].tolist())


@pytest.mark.parametrize(("unit", "period"), [("Y", 1), ("Q", 4), ("W", 52), ("h", 24)])
def test_a_data_frame_keeps_its_periods(unit, period):
    study = form_for(WALK, unit).study()
    assert study.series.index.equals(pd.period_range("1950-01", periods=200, freq=unit))
    assert study.period == period


def test_food_prices_along_the_top_are_named_by_their_goods():
    top = ["No", "Komoditas (Rp)", *WORKING_DAYS.strftime("%d/ %m/ %Y")]
    rows = [top, ["I", "Beras", *WALK[:79]], [1, "Beras Medium", *WALK[79:158]]]
    assert uploaded(rows, value="Beras", text="No").study().series.tolist() == WALK[:79].tolist()


@pytest.mark.parametrize("gap", [[], [["01/03/2019", "-"]]])
def test_a_gap_is_filled_from_the_past_and_named(gap):
    study = uploaded([*DATED[:15], *gap, *DATED[16:]]).study()
    assert study.series["2019-03"] == study.series["2019-02"] == GRID[1, 1]
    assert np.isnan(study.observed["2019-03"]) and "2019-03" in study.notes[-1]


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ([*DATED[:15], ["", 77], *DATED[16:]], "77"),
        ([*DATED[:15], ["31/31/2019", 5], *DATED[16:]], "31/31/2019"),
        ([*DATED, [DATED[-1][0], 1]], "2022-12"),
        ([["Tahun", *MONTHS, "Total"], *BY_YEAR[:2], *BY_YEAR[3:]], "2020-01"),
    ],
)
def test_faulty_times_are_named_and_wait_for_an_answer(rows, named):
    form = uploaded(rows)
    assert [question.topic for question in form.questions] == [Topic.RELATION]
    with pytest.raises(ValueError, match=named):
        form.study()


@pytest.mark.parametrize(
    ("rows", "named"),
    [
        ([*DATED[:15], ["01/03/2019", "1O"], *DATED[16:]], "1O"),
        (DATED[:30], "41"),
        (
            [["Wilayah", *[""] * 12], ["", 2024, *[""] * 11], ["", *MONTHS], ["Bali", *GRID[0]]],
            "12",
        ),
    ],
)
def test_a_faulty_series_is_refused_in_the_form_and_in_the_report(rows, named):
    form = uploaded(rows)
    assert named in form.status[-1] and not form.questions
    with pytest.raises(ValueError, match=named):
        form.study()


@pytest.mark.parametrize("label", [None, "{}", "Pekan {}"])
def test_values_without_times_are_asked_about(label):
    rows = [["t", "Harga"], *([(label or "").format(n), v] for n, v in enumerate(WALK[:60], 1))]
    form = uploaded(rows if label else [row[1:] for row in rows])
    study = answered(form, -2)
    assert (study.period, study.series.tolist()) == (12, WALK[:60].tolist())
    assert choose_series().study().fingerprint == study.fingerprint
    form.forget.click()
    assert form.questions and choose_series(consecutive=True, period=4).study().period == 4


def test_a_code_is_asked_about_and_becomes_a_gap():
    rain = np.random.default_rng(0).gamma(0.5, 20, 120).round(1)
    rain[[10, 50, 51, 100]] = 8888
    asked = answered(form_for(rain, "D"), 0)
    Path(files.SERIES_MEMORY).unlink()
    for study in (asked, form_for(rain, "D", missing=[8888]).study()):
        assert np.flatnonzero(study.observed.isna()).tolist() == [10, 50, 51, 100]
        assert fit_forecaster(study.series, 7).forecast(7)["forecast"].max() < 40
    assert form_for(rain, "D", real=[8888]).study().series.max() == 8888


def test_lost_thousands_are_asked_about():
    values = 100 * WALK[:60]
    values[[5, 20, 33]] = 9.4, 9.64, 10.367
    assert answered(form_for(values), 0).series.min() > 9000
    Path(files.SERIES_MEMORY).unlink()
    assert answered(form_for(values), 1).series.min() == 9.4


@pytest.mark.parametrize("factors", [[10], [0.1], [0.001, 0.001, 0.02]])
def test_a_misplaced_decimal_mark_is_asked_about(factors):
    values = 100 * WALK[:60]
    values[5 : 5 + len(factors)] *= factors
    assert answered(form_for(values), 0).observed.isna().sum() == len(factors)


def test_answers_fall_away_when_the_file_is_brought_up_to_date():
    table = pd.DataFrame({"time": pd.period_range("2020-01", periods=60, freq="M"), "y": WALK[:60]})
    table.assign(y=table["y"].mask(table.index >= 57, 0)).to_csv("sales.csv", index=False)
    assert len(answered(choose_series("sales.csv"), 0).series) == 57
    assert len(choose_series("sales.csv").study().series) == 57
    table.to_csv("sales.csv", index=False)
    assert choose_series("sales.csv").study().series.tolist() == WALK[:60].tolist()


def test_unpublished_months_are_asked_about_and_real_zeros_stay():
    rain = np.random.default_rng(0).gamma(1, 100, 72).round()
    rain[[7, 19]], rain[-5:] = 0, 0
    assert answered(form_for(rain), 0).series.tolist() == rain[:-5].tolist()


@pytest.mark.parametrize("seed", range(5))
def test_ordinary_series_raise_no_question(seed):
    random = np.random.default_rng(seed)
    dry_and_wet = np.append(random.gamma(0.5, 200, 119).round(), 30)
    for values in (random.normal(size=120), dry_and_wet, 1.1 ** np.arange(120)):
        assert not form_for(values).questions


def test_choices_outlive_run_all_and_leave_lesson_15_alone():
    choose_data().controls["file"].value = "concrete"
    before = Path(files.MEMORY).read_bytes()
    form = uploaded([[*DATED[0], "Dua"], *([*row, 2 * row[1]] for row in DATED[1:])])
    with pytest.raises(ValueError):
        form.study()
    form.controls["value"].value = "Dua"
    assert choose_series().study().series.tolist() == (2 * GRID).ravel().tolist()
    assert Path(files.MEMORY).read_bytes() == before


def test_a_few_days_of_hours_reach_a_report():
    hours = 50 + 10 * np.sin(np.arange(80) * np.pi / 12) + np.random.default_rng(0).normal(size=80)
    errors = run_report(form_for(hours, "h")).metrics["MAE"]
    assert errors["ARIMA"] < 2


def test_the_airline_report_scores_each_year_from_the_years_before():
    airline = load_airline()
    run = run_report(choose_series(airline), figures=True)
    missed = airline.diff(12)[48:]
    mae, scale = missed.abs().mean(), airline[:48].diff(12).abs().mean()
    expected = [
        mae,
        np.sqrt((missed**2).mean()),
        100 * (missed / airline).abs().mean(),
        mae / scale,
    ]
    np.testing.assert_allclose(run.metrics.loc["seasonal naive"], expected)
    first_year = fit_forecaster(airline[:48]).forecast(12)["forecast"]
    np.testing.assert_allclose(run.predicted["network"][:12], first_year)
    assert not run.hidden.is_clear
    assert {run.rule, run.metrics.index[0]} <= set(run.table)  # Whichever the verdict points to.
    for unit in (1000, 1e-4):
        scaled = run_report(choose_series(airline * unit)).metrics
        pd.testing.assert_series_equal(scaled["MASE"], run.metrics["MASE"], rtol=1e-3)


def test_a_real_bend_is_claimed():
    values = [0.3]
    while len(values) < 120:
        values.append(3.8 * values[-1] * (1 - values[-1]))
    run = run_report(form_for(values, "Y", steps=2))
    assert run.claim.better == "network" and run.hidden.is_clear
    assert run.text.count(f"'{run.claim.lead.rival}'") >= 2  # In the results and the conclusions.


@pytest.mark.parametrize("shape", [np.array, np.cumsum], ids=["noise", "random walk"])
def test_no_win_is_claimed_where_nothing_can_be_learned(shape):
    for seed in range(6):
        values = shape(np.random.default_rng(seed).normal(size=60))
        assert not run_report(form_for(values, "Y")).claim.predicting


@pytest.mark.parametrize(
    ("values", "unit"),
    [(np.zeros(17), "Y"), (np.arange(30) * 0.1 - 1, "Y"), (np.full(41, 5.0), "M")],
)
def test_an_exact_pattern_gets_a_whole_report_and_no_win(values, unit):
    run = run_report(form_for(values, unit), figures=True)
    assert not run.claim.predicting and "nan" not in run.text
    assert str(run.series.index[-1] + 4) in run.text


def test_working_days_and_gaps_get_a_whole_report():
    assert "2024-04-25" in run_report(dated(WORKING_DAYS), figures=True).text
    values = np.where(np.arange(40) == 37, np.nan, WALK[:40])
    run = run_report(form_for(values, "Y"), figures=True)
    assert len(run.real) == 40 - run.study.origins[0] - 1


def test_the_export_holds_the_report_and_none_of_the_teaching():
    name = "17_forecasting.ipynb"
    Path(name).write_bytes((NOTEBOOKS / name).read_bytes())
    export([name])
    (page,) = (path.read_text(encoding="utf-8") for path in Path().glob("*.html"))
    assert "1961-12" in page and "every_method" in page
    assert not any(word in page for word in ("lag_table", "choose_series", "nnetar"))
