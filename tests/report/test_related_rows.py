"""No claim on noise, however the rows are related, and a real pattern is still found."""

import re
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from helpers import load_concrete, split_train_test
from line_to_net.lab import choose_data, folds_of, naive_predictions
from line_to_net.lab.choices import Topic
from line_to_net.lab.files import MEMORY
from tests.report import tables
from tests.report.running import run_report
from tests.report.tables import KINDS, UNRELATED, count_claims, form_for


def made(kind, planted=False):
    return kind(np.random.default_rng(0), planted)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_tables_of_noise_and_tables_with_a_pattern(kind):
    false, found = count_claims(kind)
    assert false <= 2 and found >= 45


@pytest.mark.parametrize("planted", [False, True])
@pytest.mark.parametrize("kind", tables.HARD_KINDS)
def test_a_weak_pattern_a_rare_class_few_groups_and_a_few_huge_rows(kind, planted):
    assert bool(run_report(form_for(kind, 0, planted), "claim =").claim.predicting) is planted


def test_a_series_is_tested_on_its_future_against_its_last_value():
    run = run_report(form_for(tables.monthly_walk, 0), "claim =")
    assert run.test.index.tolist() == list(range(97, 121)) and not run.claim.predicting
    assert all(fit.index.max() < held.index.min() for fit, held in folds_of(run.study))
    naive = run.losses[run.claim.over_naive[0].rival]
    assert len(naive) == 10
    assert naive.mean() == pytest.approx((run.data["y"].diff()[-60:] ** 2).mean())


def test_each_place_has_its_own_last_value_and_mean():
    table = made(tables.ten_districts).iloc[:40]
    study = choose_data(table, "y").study()
    fitting, held_out = folds_of(study)[0]
    _, last, own = naive_predictions(study, fitting, held_out).values()
    assert last.tolist() == table.loc[table["Tahun"] == 2018, "y"].tolist()
    assert np.allclose(own, table[table["Tahun"] <= 2018].groupby("Kabupaten")["y"].mean())


def test_each_group_is_held_out_once_and_whole():
    study = form_for(tables.districts_by_years, 0).study()
    folds = folds_of(study)
    assert sorted(pd.concat(held for _, held in folds).index) == list(study.data.index)
    assert all(set(fit["Kabupaten"]).isdisjoint(held["Kabupaten"]) for fit, held in folds)


def test_many_copies_count_once():
    study = form_for(tables.stacked_copies, 0).study()
    assert "200" in study.row_account and len(study.data) == 100


@pytest.mark.parametrize(
    ("places", "years", "groups", "time"),
    [(60, 5, ["place"], False), (20, 5, ["place"], False), (4, 30, ["place"], ["Tahun"])],
)
def test_places_by_years_are_tested_on_whichever_there_are_more_of(places, years, groups, time):
    index = pd.MultiIndex.from_product(
        [[f"p{n}x" for n in range(places)], range(1990, 1990 + years)]
    )
    table = tables.plain_noise(np.random.default_rng(0), False, len(index)).set_axis(index)
    study = choose_data(table.reset_index(names=["place", "Tahun"]), "y").study()
    assert (study.groups, study.time) == (groups, time)


@pytest.mark.parametrize(
    ("table", "topic"),
    [
        (made(tables.plain_noise).eval("grams = 1000 * y"), Topic.RESTATED_RESPONSE),
        (pd.concat([(1.5 * made(tables.plain_noise)).round()[:25] + 0.5] * 3), Topic.COPIES),
        (made(tables.plain_noise).eval("d = y - a - b"), Topic.RESTATED_RESPONSE),
        (np.exp(made(tables.plain_noise)).eval("d = y / a"), Topic.RESTATED_RESPONSE),
        (np.exp(made(tables.plain_noise)).eval("y = a * b")[[*"yab"]], Topic.RESTATED_RESPONSE),
        (made(tables.plain_noise).eval("y = 1 * (y > 0)"), Topic.CLASSES),
        (made(tables.unrelated_walks).drop(columns="Tanggal"), Topic.RELATION),
        (made(tables.monthly_walk).drop(columns="Bulan"), Topic.RELATION),
        (
            made(tables.ten_districts).drop(columns="Tahun").sample(100, random_state=0),
            Topic.RELATION,
        ),
    ],
)
def test_a_doubt_is_asked_and_each_answer_settles_it_pressed_or_typed(table, topic):
    choose = partial(choose_data, table, "y", **{} if topic is Topic.RELATION else UNRELATED)
    [question] = choose().questions
    assert question.topic is topic
    fingerprints = set()
    for answer in question.answers:
        form = choose()
        with pytest.raises(ValueError, match=re.escape(answer.setting)):
            form.study()
        typed = eval(f"choose({answer.setting})").study()
        form.answer(answer)
        fingerprints |= {typed.fingerprint, choose().study().fingerprint}
        MEMORY.unlink()
    assert len(fingerprints) == len(question.answers)


def test_the_question_offers_the_likely_columns():
    table = made(tables.districts_by_years).sample(90, random_state=0)
    offered = [answer.changes for answer in choose_data(table, "y").questions[0].answers]
    assert {"groups": ["Kabupaten"], "time": False} in offered
    assert {"groups": [], "time": ["Tahun"]} in offered


def test_a_subjects_number_is_offered_as_the_groups_and_a_measurement_is_not():
    table = made(tables.plain_noise)[:100].assign(chick=np.arange(100) // 5 * 3)
    table["pulse"] = (70 + 5 * table.pop("a")).round()
    offered = [answer.changes["groups"] for answer in choose_data(table, "y").questions[0].answers]
    assert list(filter(None, offered)) == [["chick"]]


def test_a_table_with_no_plain_sign_must_answer_in_full():
    for settings_ in ({}, {"time": False}, {"groups": []}):
        [question] = choose_data(load_concrete(), "compressive_strength", **settings_).questions[:1]
        assert question.topic is Topic.RELATION


def test_a_repeated_name_needs_no_question():
    study = choose_data(made(tables.districts_by_years).drop(columns="Tahun"), "y").study()
    assert study.groups == ["Kabupaten"]


def test_a_harvest_is_area_times_yield_even_with_a_province_of_zeros(shared):
    path = shared / "public-files/tables/bps_jagung_2023.csv"
    [question] = choose_data(path, "Produksi (ton)", **UNRELATED).questions
    offered = [answer.changes.get("removed") for answer in question.answers]
    assert offered == [["Luas Panen (ha)"], ["Produktivitas (ku/ha)"], None]


def test_a_few_stray_copies_stay_on_one_side_too():
    table = made(tables.plain_noise)
    study = choose_data(pd.concat([table, table[:4]]), "y", **UNRELATED).study()
    for seed in range(10):
        train, test = split_train_test(study.data, seed=seed, **study.related)
        assert train.merge(test).empty and len(train) + len(test) == 104


def test_rows_that_agree_by_chance_are_no_copies():
    table = (made(tables.plain_noise) > 0).replace({True: "ya", False: "tidak"})
    assert len(choose_data(table, "y", **UNRELATED).study().data) == 100


def test_people_who_answer_a_survey_alike_are_not_dropped_unasked():
    random = np.random.default_rng(0)
    opinions = random.normal(3.8, 0.8, (200, 1)) + random.normal(0, 0.35, (200, 8))
    table = pd.DataFrame(opinions.round().clip(1, 5), columns=list("abcdefgy"))
    form = choose_data(table, "y", classify=False, **UNRELATED)
    assert [question.topic for question in form.questions] == [Topic.COPIES]
    form.answer(form.questions[0].answers[1])
    assert len(form.study().data) == 200


COLUMNS = {
    "amount": lambda random, n: random.normal(size=n),
    "rupiah": lambda random, n: random.lognormal(20, size=n).round(),
    "rating": lambda random, n: random.integers(1, 4, n),
    "rare": lambda random, n: (random.random(n) < 0.05) * 1,
    "gappy": lambda random, n: np.where(random.random(n) < 0.3, np.nan, random.random(n)),
    "flag": lambda random, n: random.random(n) < 0.3,
    "kind": lambda random, n: random.choice(list("abcd"), n, p=[0.6, 0.3, 0.07, 0.03]),
    "place": lambda random, n: [f"p{row // 3}x" for row in range(n)],
    "Tahun": lambda random, n: 2000 + np.arange(n) // random.integers(1, 9),
    "day": lambda random, n: pd.date_range("2024-01-01", periods=n),
}
NAMES = st.lists(st.sampled_from(list(COLUMNS)), unique=True, max_size=2)


@pytest.mark.slow
@settings(max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    names=st.lists(st.sampled_from(list(COLUMNS)), unique=True, min_size=2),
    rows=st.integers(10, 60),
    seed=st.integers(0, 99),
    groups=st.none() | NAMES,
    time=st.none() | st.booleans() | NAMES,
    choose_all=st.booleans(),
)
def test_a_study_that_the_form_accepts_runs_to_its_end(names, rows, seed, groups, time, choose_all):
    random = np.random.default_rng(seed)
    table = pd.DataFrame({name: COLUMNS[name](random, rows) for name in names})
    inputs = names[1:] if choose_all else None
    MEMORY.unlink(missing_ok=True)
    form = choose_data(table, names[0], seed=seed, inputs=inputs, groups=groups, time=time)
    for _ in range(5):  # A typed setting can overrule an answer.
        if form.questions:
            form.answer(form.questions[0].answers[seed % 2])
    try:
        form.study()
    except ValueError:
        assume(False)
    run = run_report(form)
    assert np.isfinite(run.losses).all(axis=None)
