from itertools import accumulate

import numpy as np
import pandas as pd
import pytest

from helpers import fit_forecaster, load_airline, load_commuter_rail

AIRLINE = load_airline()


def test_the_airline_forecast_beats_the_seasonal_naive_one_and_is_labelled_by_month():
    known, actual = AIRLINE[:-24], AIRLINE[-24:]
    model = fit_forecaster(known)
    table = model.forecast(24)
    assert model.uses_logs and table.index.equals(actual.index)
    assert list(table) == ["forecast", "lower", "upper"]
    naive = np.resize(known[-12:], 24)
    assert abs(actual - table["forecast"]).mean() < abs(actual - naive).mean() / 2
    width = table["upper"] - table["lower"]
    assert 0 < width.iloc[0] < width.iloc[12]
    pd.testing.assert_frame_equal(model.forecast(6), table[:6])


def test_changing_the_future_changes_no_forecast():
    series = AIRLINE.astype(float)
    model = fit_forecaster(series.iloc[:100])
    before = model.forecast(12)
    series.iloc[100:] = -1e6
    pd.testing.assert_frame_equal(model.forecast(12), before)
    pd.testing.assert_frame_equal(fit_forecaster(series.iloc[:100]).forecast(12), before)


@pytest.mark.parametrize(
    ("period", "pattern"),
    [(4, lambda t: 2 * t - 50 + 5 * (t % 4)), (1, lambda t: 30 - 3.0 * t), (12, lambda t: 0 * t)],
)
def test_an_exact_pattern_with_zeros_and_negative_values_is_continued(period, pattern):
    table = fit_forecaster(pd.Series(pattern(np.arange(50))), period).forecast(7)
    assert table.index.tolist() == list(range(50, 57))
    np.testing.assert_allclose(table["forecast"], pattern(np.arange(50, 57)), atol=1e-6)


def test_noise_around_a_level_is_forecast_at_that_level():
    noise = np.random.default_rng(0).normal(0, 1, 200)
    table = fit_forecaster(np.append(noise, 3), period=1).forecast(10)
    assert abs(table["forecast"]).max() < 0.7
    np.testing.assert_allclose(table["upper"][3:], 2, atol=0.5)


@pytest.mark.parametrize("slope", [0, 2, 0.37])
def test_an_exact_line_has_a_season_only_if_one_is_added(slope):
    steps = np.arange(60.0)
    assert fit_forecaster(pd.Series(3 + slope * steps)).period == 1
    assert fit_forecaster(pd.Series(3 + slope * steps + steps % 12)).period == 12


def test_a_season_is_fitted_only_where_there_is_one():
    noise = np.random.default_rng(0).normal(10, 1, (100, 72))
    models = [fit_forecaster(each[:60], size=0) for each in noise]
    assert sum(model.period > 1 for model in models) <= 5
    forecasts = np.array([model.forecast(12)["forecast"] for model in models])
    of_the_mean = abs(noise[:, 60:] - noise[:, :60].mean(axis=1, keepdims=True)).mean()
    assert abs(noise[:, 60:] - forecasts).mean() < 1.1 * of_the_mean
    wave = 1.5 * np.sin(np.arange(72) * np.pi / 6)
    assert {fit_forecaster(each + wave, size=0).period for each in noise[:20]} == {12}
    assert fit_forecaster(AIRLINE[:36]).period == 12


def test_the_intervals_cover_the_airline_series_over_rolling_origins():
    inside = []
    for origin in range(60, 133, 8):
        table = fit_forecaster(AIRLINE[:origin]).forecast(12)
        inside += AIRLINE[origin : origin + 12].between(table["lower"], table["upper"]).tolist()
    assert np.mean(inside) >= 0.85


def test_dates_are_continued():
    table = fit_forecaster(load_commuter_rail().to_timestamp()).forecast(2)
    assert table.index.tolist() == [pd.Timestamp("2026-01-01"), pd.Timestamp("2026-02-01")]


@pytest.mark.parametrize(
    ("series", "named"),
    [
        (AIRLINE[:35], "36"),
        (AIRLINE.drop(AIRLINE.index[14]), "1950-03"),
        (AIRLINE.to_timestamp().drop(pd.Timestamp("1950-03")), "1950-03"),
        (AIRLINE.mask(AIRLINE.index == "1951-07"), "1951-07"),
        (pd.concat([AIRLINE, AIRLINE[-1:]]), "1960-12"),
        (AIRLINE[::-1], "sort_index"),
        (AIRLINE.astype(str), "numbers"),
    ],
)
def test_a_faulty_series_is_refused(series, named):
    with pytest.raises(ValueError, match=named):
        fit_forecaster(series)


def one_step_error(values, **settings):
    forecasts = [fit_forecaster(values[:n], 1, **settings).forecast(1) for n in range(100, 130, 5)]
    return abs(pd.concat(forecasts)["forecast"] - values[100:130:5]).mean()


def test_the_network_bends_where_the_series_does():
    values = np.array(list(accumulate(range(130), lambda y, _: 3.8 * y * (1 - y), initial=0.3)))
    assert fit_forecaster(values, 1).decay == 0.1
    assert one_step_error(values) < one_step_error(values, size=0) / 5


def test_the_network_seldom_bends_on_random_walks():
    walks = np.random.default_rng(0).normal(size=(20, 100)).cumsum(axis=1)
    # Two standard errors pass by luck about one time in 30.
    assert sum(fit_forecaster(walk, 1).decay < 1 for walk in walks) <= 2
    assert fit_forecaster(walks[0], 1, decay=0.5).decay == 0.5


@pytest.mark.parametrize("origin", ["2020-12", "2021-12", "2022-12", "2023-12"])
def test_the_fall_of_2020_is_neither_carried_on_nor_repeated(origin):
    rail = load_commuter_rail()
    model = fit_forecaster(rail[:origin])
    forecast = model.forecast(24)["forecast"]
    assert pd.Period("2020-04") in model.shocks
    assert forecast.min() > 0.7 * rail[origin] and forecast.iloc[-1] > rail[origin]


def test_an_ordinary_series_has_no_shocks_and_a_single_slip_changes_little():
    model, slipped = fit_forecaster(AIRLINE), AIRLINE.mask(AIRLINE.index == "1960-03", 200)
    assert model.shocks.empty
    forecasts = [each.forecast(12)["forecast"] for each in (model, fit_forecaster(slipped))]
    np.testing.assert_allclose(*forecasts, rtol=0.08)


def test_the_chosen_lags_are_the_inputs():
    values = np.random.default_rng(0).normal(size=400)
    for t in range(9, 400):
        values[t] += 0.9 * values[t - 9]
    with_it, without = (fit_forecaster(values, 1, lags=lags) for lags in ([9, 1], [1, 2]))
    assert with_it.lags == [1, 9]
    assert with_it.residuals.std() < 1.2 < 1.7 < without.residuals.std()


@pytest.mark.parametrize("lags", [[], [0], [1.5], 12, "12", [132]])
def test_impossible_lags_are_refused(lags):
    with pytest.raises(ValueError, match="lags"):
        fit_forecaster(AIRLINE, lags=lags)


@pytest.mark.parametrize("unit", [1e-6, 1e9])
def test_the_unit_changes_nothing(unit):
    rail = load_commuter_rail()
    tables = fit_forecaster(rail).forecast(6), fit_forecaster(rail * unit).forecast(6) / unit
    pd.testing.assert_frame_equal(*tables, rtol=1e-4)
