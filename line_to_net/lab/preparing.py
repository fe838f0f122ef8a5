"""From a table and the student's choices to a study, or to what stands in its way."""

import re
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from helpers.models.split import group_numbers, split_train_test
from helpers.numerics.r_random import DEFAULT_SEED, RRandom
from helpers.tables.dates import as_dates
from helpers.tables.file_rows import file_row
from helpers.tables.gaps import dropped_rows_account
from helpers.tables.missing_codes import likely_codes
from helpers.tables.time_order import period_numbers
from helpers.tables.traps import MOST_LEVELS, holds_numbers
from helpers.text import listed, number, sentences, tr, tr_plural, whole_number
from line_to_net.lab import questions, restating, screening
from line_to_net.lab.choices import Choices, Question
from line_to_net.lab.held_out import cover_rare_values, folds_of
from line_to_net.lab.relations import FEWEST_GROUPS, STRAY, Relation, are_copies
from line_to_net.lab.roles import FEWEST_ROWS, Roles, assign_roles, check_names
from line_to_net.lab.study import Study

FEWEST_PERIODS = 3
MOST_ROWS = 20_000
MOST_INPUTS = 200
# Only places are named in a report. Any other column of names may hold people's.
_PLACE = re.compile(
    r"(?i)\b(pro[vp]in[sc][ie]|kab(upaten)?|kota|kecamatan|desa|kelurahan|wilayah|daerah|negara"
    r"|country|region|district|regency|city|town|village|state)\b"
)


def prepare(
    table: pd.DataFrame,
    response: str | None,
    *,
    source: str | None = None,
    seed: int = DEFAULT_SEED,
    most_rows: int = MOST_ROWS,
    **chosen: Any,
) -> Study:
    """Choose the columns and rows, or say what stands in the way. `chosen` is as in `Choices`."""
    random, most_rows = RRandom(seed), whole_number("most_rows", most_rows, FEWEST_ROWS)
    if response is None:
        raise ValueError(
            tr(
                'Choose the response in the form, or type response="its name". '
                "The columns are {names}.",
                names=listed(table.columns, most=30),
            )
        )
    choices = Choices(response, **chosen)
    table, blanked = as_chosen(table, choices)
    roles = assign_roles(table, choices)
    relation, needed = roles.relation, [response, *roles.inputs]
    _check_inputs(roles)
    data, gaps = _complete_rows(table, needed, relation)
    data, copies, repeats, about_copies = _without_copies(data, table, roles, choices.copies)
    data, shortening = _shortened(data, relation, most_rows, random)
    account = sentences(gaps, repeats, shortening)
    for name in needed:
        if problem := screening.why_unusable(data[name]):
            raise ValueError(sentences(account, problem, tr("Correct it, or change the inputs.")))
        is_amount = holds_numbers(data[name])
        data[name] = data[name].astype(float) if is_amount else screening.as_category(data[name])

    doubts = [relation.question, about_copies, *_about_the_response(data, roles, choices)]
    # Codes come first: they distort the signs on which the other questions rest.
    codes = questions.about_codes(likely_codes(table[needed]), choices.missing, choices.real)
    summary = table.attrs.get("reading", "").splitlines()[:1]
    study = Study(
        source=source or tr("a data frame"),
        reading=sentences(*summary, *table.attrs.get("reading_notes", []), *blanked),
        data=data,
        response=response,
        inputs=roles.inputs,
        groups=relation.groups or None,
        time=relation.time,
        copies=copies,
        names=_row_names(table).loc[data.index],
        seed=int(seed),
        set_aside=roles.set_aside,
        row_account=account,
        questions=codes or [doubt for doubt in doubts if doubt],
    )
    if not study.questions:
        _rehearse(study)
    return study


def as_chosen(table: pd.DataFrame, choices: Choices) -> tuple[pd.DataFrame, list[str]]:
    """The table with gaps for its "no value" codes and words for its categories, and notes."""
    check_names(table, choices)
    _check_switches(table[choices.response], choices)
    table, blanked = table.copy(), []
    for code in choices.missing:
        if isinstance(code, Real) and (names := likely_codes(table).get(float(code))):
            table[names] = table[names].mask(table[names] == code)
            blanked.append(
                tr("{code} was read as missing in {names}.", code=code, names=listed(names))
            )
    for name in [*choices.categories, *[choices.response] * bool(choices.classify)]:
        column = table[name]
        if holds_numbers(column) and ((column % 1).any() or column.nunique() > MOST_LEVELS):
            raise ValueError(
                tr(
                    "'{name}' has decimals or over {most} values, so its numbers are not codes. "
                    "Take it out of Categories, or clear Classify.",
                    name=name,
                    most=MOST_LEVELS,
                )
            )
        # A likely code for "no value" stays a number until it is asked about.
        if set(likely_codes(table[[name]])) <= set(choices.real):
            table[name] = screening.as_category(column)
    return table, blanked


def _check_switches(response: pd.Series, choices: Choices) -> None:
    for name in ("classify", "copies"):
        if (value := getattr(choices, name)) not in (None, True, False):
            raise ValueError(
                tr(
                    "{name} must be True, False or None, with no quotes. It is {value!r}.",
                    name=name,
                    value=value,
                )
            )
    if choices.classify is False and not holds_numbers(response):
        raise ValueError(
            tr("'{name}' holds classes, so remove classify=False.", name=response.name)
        )


def _check_inputs(roles: Roles) -> None:
    if not roles.inputs:
        reasons = list(roles.set_aside.values())[:5]
        series = tr(
            "If the table is one series, with dates and a value, use lesson 17. It forecasts "
            "such a series, and writes its report."
        ) * bool(roles.relation.time)
        raise ValueError(
            sentences(tr("No input is left, and a study needs at least one."), series, *reasons)
        )
    if len(roles.inputs) > MOST_INPUTS:
        raise ValueError(
            tr(
                "There are {count} inputs, and the limit is {most}. Choose fewer.",
                count=len(roles.inputs),
                most=MOST_INPUTS,
            )
        )


def _complete_rows(
    table: pd.DataFrame, needed: list[str], relation: Relation
) -> tuple[pd.DataFrame, str]:
    needed = list(dict.fromkeys([*needed, *relation.time_columns]))
    data = table.dropna(subset=needed)[list(dict.fromkeys([*needed, *relation.groups]))].copy()
    account = dropped_rows_account(table[needed])
    if len(data) < FEWEST_ROWS:
        raise ValueError(
            sentences(
                tr("Too few rows: the study needs at least {least}.", least=FEWEST_ROWS),
                account,
                tr("Collect more rows, or leave out an input that has many gaps."),
            )
        )
    for name in relation.time_columns:  # Read once: a part of the column might be read another way.
        if not holds_numbers(data[name]) and (dates := as_dates(data[name])) is not None:
            data[name] = dates
    return data, account


def _without_copies(
    data: pd.DataFrame, table: pd.DataFrame, roles: Roles, chosen: bool | None
) -> tuple[pd.DataFrame, pd.Series | None, str, Question | None]:
    """Many copies are dropped. A few stay, as `lm` would keep them, and are never split up."""
    whole_rows = table.loc[data.index]
    rows = whole_rows[list(dict.fromkeys([*data, *roles.usable]))]
    repeats, relation = int(rows.duplicated().sum()), roles.relation
    if not repeats or relation.time is True:
        return data, None, "", None
    account = tr_plural(
        "{count} row is identical to an earlier row.",
        "{count:,} rows are identical to an earlier row.",
        repeats,
    )
    if chosen is None and (relation.time or relation.groups):  # They stay together already.
        return data, None, account, None
    if chosen is None and repeats <= STRAY * len(rows):
        sets = pd.Series(group_numbers(rows, list(rows)), rows.index)
        return data, sets, sentences(account, tr("No split parts a row from its copy.")), None
    copies = are_copies(rows, whole_rows.drop(columns=roles.counters)) if chosen is None else chosen
    if copies is None:
        return data, None, account, questions.about_copies(repeats, len(rows))
    if copies:
        once = tr("Each observation is counted once.")
        return data[~rows.duplicated()].copy(), None, sentences(account, once), None
    return data, None, sentences(account, tr("Each row is taken as a case of its own.")), None


def _shortened(
    data: pd.DataFrame, relation: Relation, most: int, random: RRandom
) -> tuple[pd.DataFrame, str]:
    if len(data) <= most:
        return data, ""
    counts = {"most": number(most), "total": number(len(data))}
    if relation.time:
        kept = np.argsort(period_numbers(data, relation.time), kind="stable")[-most:]
        told = tr("To keep the study quick, the latest {most} of these {total} are used.", **counts)
    else:
        kept = np.array(random.sample(len(data), most)) - 1
        told = tr("To keep the study quick, a random {most} of these {total} are used.", **counts)
    return data.iloc[np.sort(kept)].copy(), told


def _about_the_response(data: pd.DataFrame, roles: Roles, choices: Choices) -> list[Question]:
    response = data[choices.response]
    classify, asked = not holds_numbers(response), []
    if choices.classify is None and not classify and screening.may_be_coded_classes(response):
        asked.append(questions.about_coded_classes(response))
    settled = [*(choices.inputs or []), *choices.kept, *roles.relation.time_columns]
    names = [name for name in roles.inputs if name not in settled]
    found = [[name] for name in names if restating.restates(data[name], response, classify)]
    if not (found or classify) and (parts := restating.parts_of(response, data[names])):
        found = [parts]
    return asked + [
        questions.about_restated_response(each, choices.response, roles.inputs) for each in found
    ]


def _row_names(table: pd.DataFrame) -> pd.Series:
    rows = [file_row(table, label) or label for label in table.index]
    names = pd.Series([tr("row {row}", row=row) for row in rows], table.index)
    for heading, column in table.items():
        if _PLACE.search(str(heading).replace("_", " ")) and not holds_numbers(column):
            names = names.where(column.isna(), names + ", " + column.astype(str))
    return names


def _rehearse(study: Study) -> None:
    """Make the notebook's split and folds, so that a study that is accepted runs to its end."""
    count = study.units.nunique()
    if study.time and count < FEWEST_PERIODS:
        raise ValueError(
            tr(
                "Too few periods: the study needs at least {least}, and there are {count}. "
                "Choose other columns for the time, or none with time=False.",
                least=FEWEST_PERIODS,
                count=count,
            )
        )
    if not study.time and count < FEWEST_GROUPS:
        raise ValueError(
            tr(
                "Too few groups or different rows: the study needs at least {least}, and there "
                "are {count}. Use groups only for rows that belong together, such as one "
                "patient's.",
                least=FEWEST_GROUPS,
                count=count,
            )
        )
    cover_rare_values(study, *split_train_test(study.data, 0.8, study.seed, **study.related))
    folds_of(study)
