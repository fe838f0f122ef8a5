"""Ordinary files that could be read wrongly without a sign: read rightly, or asked about."""

import ast
import io
import re

import numpy as np
import pandas as pd
import pytest

from helpers import load_concrete, load_iris, read_table
from helpers.tables.file_rows import file_row
from helpers.tables.missing_codes import likely_codes
from helpers.tables.traps import looks_like_id, why_not_categories

DISTRICTS = "Kaur,170\nSeluma,281\nLebong,130\nKepahiang,213\nMukomuko,206\n"
AMOUNTS = [170, 281, 130, 213, 206]


def read(content, **options):
    return read_table(
        io.BytesIO(content.encode() if isinstance(content, str) else content), **options
    )


def beside(other, written, name="x"):
    return "\n".join([f"id;other;{name}", *(f"r{n};{other};{x}" for n, x in enumerate(written))])


def offered(argument, message):
    """The values that a message gives for an argument, as a student would copy them."""
    found = re.findall(rf'{argument}=(\[.*?\]|{{.*?}}|"."|True|False)', str(message))
    return list(map(ast.literal_eval, found))


def refusal(content, **options):
    with pytest.raises(ValueError) as error:
        read(content, **options)
    return str(error.value)


@pytest.mark.parametrize(
    ("other", "written", "expected"),
    [
        ("4.5", ["Rp 15.000", "Rp 8.000", "Rp 120.000"], [15_000, 8000, 120_000]),
        ("4,5", ["Rp15,000", "Rp8,250", "Rp500"], [15_000, 8250, 500]),
        ("4", ["IDR 15.000", "RP. 8.125", "1.250.000"], [15_000, 8125, 1_250_000]),
        ("4.5", ["8.448", "7.125"], [8.448, 7.125]),
        ("4,5", ["1.250", "950"], [1250, 950]),
        ("4.5", ["214.87K", "1.2M", "950"], [214_870, 1_200_000, 950]),
        ("4,5", ["86,27M", "1,05B", "-"], [86_270_000, 1_050_000_000]),
        ("4,5", ["Rp 750 rb", "Rp 1,5 jt", "Rp 2 M"], [750_000, 1_500_000, 2_000_000_000]),
        ("4.5", [f"{n} CC" for n in range(1248, 1253)], list(range(1248, 1253))),
    ],
)
def test_numbers_are_read_rightly_and_an_example_is_noted(other, written, expected):
    table = read(beside(other, written))
    assert table["x"].dropna().tolist() == expected
    assert any(written[0] in note for note in table.attrs["reading_notes"])


@pytest.mark.parametrize(
    "written", [["1B", "2B", "3B"], ["0.1M", "0.5M", "1M"], ["1A", "1B", "2K"]]
)
def test_names_of_classes_are_no_amounts(written):
    assert read(beside("1", written))["x"].tolist() == written


def test_m_after_rupiah_is_asked_about():
    assert "Rp 1,5 M" in refusal(beside("1", ["Rp 1,5 M", "Rp 900 rb"]))


@pytest.mark.parametrize(
    ("other", "name", "written", "as_point", "as_comma"),
    [
        ("2,5", "ipk", ["3.125", "3.750"], [3.125, 3.75], [3125, 3750]),
        ("2.5", "ipk", ["3,125", "3,750"], [3125, 3750], [3.125, 3.75]),
        ("4.5", "x", ["15.000", "8.500"], [15, 8.5], [15_000, 8500]),
        ("4.5", "Penduduk", ["58.824", "7.113"], [58.824, 7.113], [58_824, 7113]),
        ("4.5", "Padi", ["58.824", "7.113"], [58.824, 7.113], [58_824, 7113]),
    ],
)
def test_either_answer_on_the_mark_works(other, name, written, as_point, as_comma):
    content = beside(other, written, name)
    assert written[0] in (message := refusal(content))
    readings = sorted([as_point, as_comma])  # First as decimals, and then as thousands.
    for answer, expected in zip(offered("decimal", message), readings, strict=True):
        table = read(content, decimal=answer)
        assert table[name].tolist() == expected
        assert table["other"].tolist() == [float(other.replace(",", "."))] * 2


@pytest.mark.parametrize(
    ("content", "left_over", "named"),
    [
        ("a,b\n1.5,8.448\n2.25,7.125", {"decimal": ","}, "1.5"),
        ("a,b\n1.5,8.448\n2.25,7", {"decimal": ","}, "1.5"),
        ("a;b\n1,5;1.200\n2,5;950", {"decimal": "."}, "1,5"),
        ("a,b\n1.5,2\n2.5,7", {"decimal": {"harga": ","}}, "harga"),
        ("a,b\n" + DISTRICTS, {"total": True}, "skip=[6]"),
        ("No,x\n1,5\n2,9\n3,8\n4,7", {"total": True}, "skip=[5]"),
        ("a,b\n" + DISTRICTS, {"header": 3}, "header="),
        ("a,b\n" + DISTRICTS, {"separator": ";"}, "separator="),
        ("a,b\nMálaga,1", {"encoding": "cp1251"}, "UTF-8"),
    ],
)
def test_a_setting_that_contradicts_the_file_stops(content, left_over, named):
    assert named in refusal(content, **left_over)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("PROVINSI X,1000\n", ""),
        ("Total,1000\n", ""),
        ("Indonesia,9000\n", ""),
        ("", "Rata - rata,200\n"),
        ("", "Total Keseluruhan,1000\nRataan,200\n"),
        ("", "Bengkulu,1000\nIndonesia,9000\n"),
    ],
)
def test_summary_rows_are_set_aside(above, below):
    assert read(f"Kabupaten,x\n{above}{DISTRICTS}{below}")["x"].tolist() == AMOUNTS


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("", "Provinsi Bengkulu,172.8\n"),
        ("", "Bengkulu,172.8\n"),
        ("", "SELURUHNYA,172.8\n"),
        ("", ",200\n"),
        ("Semua,1000\n", ""),
        ("Prov. Bengkulu,172.8\n", "Median,206\n"),
        ("Provinsi A,451\n", "Provinsi B,549\n"),
    ],
)
def test_a_possible_summary_is_asked_about_and_the_answer_works(above, below):
    content = f"Kabupaten,x\n{above}{DISTRICTS}{below}"
    message = refusal(content)
    answer = {"skip": skip[0]} if (skip := offered("skip", message)) else {"total": True}
    assert read(content, **answer)["x"].tolist() == AMOUNTS
    assert len(read(content, total=False)) == content.count("\n") - 1


@pytest.mark.parametrize(
    "content",
    [
        f"Kabupaten,x\n{DISTRICTS}Kota Bengkulu,370\n",
        "Provinsi,x\nAceh,5\nRiau,7\nJambi,4\nBengkulu,6\n",
        "Wilayah,x\nProvinsi Aceh,5\nProvinsi Riau,7\nProvinsi Jambi,4\n",
        "Kota,x\nJakarta,5\nBandung,7\nMedan,4\nPadang,6\n",
        "Tingkat,x\nProvinsi,5\nKabupaten,7\nSekolah,4\nNasional,6\n",
        "Daerah,x\nBengkulu,5\nCurup,7\nBengkulu,4\nManna,6\nBengkulu,9\n",
        "Negara,x\nThailand,28\nMalaysia,20\nBali,5\nSingapore,13\nVietnam,12\nIndonesia,11\n",
        "Tujuan,x\nIndonesia,11\nThailand,28\nJakarta,5\nSingapore,13\n",
        "x,y\n6,60\n3,31\n2,20\n1,14\n",
    ],
)
def test_ordinary_first_and_last_rows_stay(content):
    assert len(read(content)) == content.count("\n") - 1


@pytest.mark.parametrize(
    "content",
    [
        "Wilayah,x\nThailand,28\nMalaysia,20\nBali,5\nSingapore,13\nVietnam,12\nIndonesia,11",
        "Negara/Provinsi,x\nThailand,28\nMalaysia,20\nSingapore,13\nIndonesia,11",
        "Tujuan,x\nThailand,28\nKota Kinabalu,20\nSingapore,13\nIndonesia,11",
        "Tujuan,x\nBali,28\nJakarta,20\nSingapore,13\nIndonesia,11",
        "Daerah,x\nBandung,4\nMedan,6\nSolo,5\nBali,5",  # The mean, by chance.
        "Daerah,x\nBandung,2\nMedan,3\nSolo,1\nBali,6",  # The sum, by chance.
    ],
)
def test_a_place_name_with_weak_evidence_is_asked_about_and_never_dropped(content):
    assert False in offered("total", refusal(content))
    assert len(read(content, total=False)) == content.count("\n")


def test_the_nation_is_set_aside_among_provinces_whatever_their_heading():
    assert read("a,x\nAceh,5.5\nRiau,7\nJawa Barat,4\nIndonesia,5")["x"].tolist() == [5.5, 7, 4]


def test_advice_keeps_what_was_given():
    content = "a,x\nA,1\nB,lost\nC,5\nD,broken\nE,2\nF,9"
    first = offered("missing", refusal(content))[0]
    both = offered("missing", refusal(content, missing=first))[0]
    assert read(content, missing=both)["x"].count() == 4


def test_all_likely_codes_are_named_at_once():
    content = "rain,heat\n0,26.1\n8888,25.8\n12.5,-999\n9999,26.4\n80,27"
    assert likely_codes(read(content)) == {-999: ["heat"], 8888: ["rain"], 9999: ["rain"]}
    (advice,) = offered("missing", read(content, missing=8888).attrs["reading"])
    assert read(content, missing=advice).max().tolist() == [80, 27]
    assert not likely_codes(read(content, missing=advice))


def test_a_code_in_one_column_may_be_a_value_in_another():
    content = "answer,score\n" + "".join(f"{n % 5 + 1},{88 + n}\n" for n in range(12)) + "99,70"
    (advice,) = offered("missing", read(content).attrs["reading"])
    assert read(content, missing=advice).max().tolist() == [5, 99]


def test_ordinary_data_hold_no_codes():
    random = np.random.default_rng(1)
    made = {
        "heat": random.normal(3, 4, (200, 60)).round(),
        "income": random.lognormal(5, 1, (200, 60)).round(),
        "count": random.poisson(3, (200, 60)) - 1,
        "score": random.integers(0, 101, (30, 60)),
    }
    for table in (load_iris(), load_concrete(), *map(pd.DataFrame, made.values())):
        assert likely_codes(table) == {}


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("Price,Close,High\nTicker,ABC,ABC\nDate,,", ["Date", "Close", "High"]),
        ("Price,Close,Close\nTicker,ABC,XYZ\nDate,,", ["Date", "Close ABC", "Close XYZ"]),
        (",x,x\n,mean,sum\nday,,", ["day", "x mean", "x sum"]),
        ("TIME,2020,2021\nGEO (Labels),,", ["GEO (Labels)", "2020", "2021"]),
    ],
)
def test_a_first_column_named_in_a_row_of_its_own(header, names):
    table = read(f"{header}\n2024-01-02,10.5,11\n2024-01-03,12.25,13\n2024-01-04,11.5,14")
    assert list(table) == names
    assert table.iloc[0].tolist() == [pd.Timestamp(2024, 1, 2), 10.5, 11]


def test_years_over_values_that_look_like_years_are_asked_about():
    content = "town,rice,maize\n,2022,2023\nA,1950,2010\nB,2040,1985\nC,1990,2001"
    assert "header=[1, 2]" in refusal(content)


def test_an_unnamed_index_is_known_for_one():
    table = read(load_iris().iloc[::3].to_csv())
    assert [name for name in table if looks_like_id(table[name])] == ["V1"]


@pytest.mark.parametrize("seed", range(20))
def test_random_bytes_are_no_table(seed):
    assert "CSV" in refusal(np.random.default_rng(seed).bytes(200 * (seed + 1)))


def test_rows_are_counted_as_in_the_file():
    table = read("Title\n\nkind,x\nab,1\nab,5\n\nAB,2\nlost,0\ncd,4\ncd,3", skip=8)
    assert [file_row(table, label) for label in table.index] == [4, 5, 7, 9, 10]
    assert re.findall(r"\d+", why_not_categories(table["kind"]).remedy_without_code) == ["7"]
    assert file_row(table.reset_index(drop=True), 2) is None


def test_an_upload_is_found_by_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "uploads").mkdir()
    (tmp_path / "uploads/baru.csv").write_bytes(b"x,y\n1,2")
    assert read_table("baru.csv")["y"].tolist() == [2]
    (tmp_path / "uploads/baru (2).csv").write_bytes(b"x,y\n1,3")
    with pytest.raises(ValueError, match=r"uploads/baru \(2\).csv"):
        read_table("baru.csv")


def test_an_unmarked_last_row_of_means_is_asked_about():
    content = b"k,a,b\nw,70.1,3.2\nx,68.3,6.1\ny,75.2,2.2\nz,71.2,3.8"
    with pytest.raises(ValueError, match="total=True"):
        read_table(io.BytesIO(content))
    assert len(read_table(io.BytesIO(content), total=True)) == 3


def test_a_tables_decimal_marks_settle_a_file_of_new_rows():
    marks = read("name;rate;count\na;2,5;950\nb;3,25;12").attrs["decimal"]
    assert read("rate;count\n3,125;1.250", decimal=marks).iloc[0].tolist() == [3.125, 1250]
    assert read("a,b\n1,2\n3,9").attrs["decimal"] == {}


@pytest.mark.parametrize("mark", ["*)", "**", "¹", "r", " p)"])
def test_a_year_may_carry_a_footnote(mark):
    table = read(f"Tahun,x\n2022,5\n2023,9\n2024*,3\n2025{mark},8")
    assert table["Tahun"].tolist() == [2022, 2023, 2024, 2025]


@pytest.mark.parametrize(
    ("above", "title"), [("", ""), ("BPS\nCurah Hujan (mm)\n2024\n", "Curah Hujan (mm)")]
)
def test_the_title_is_kept(above, title):
    assert read(f"{above}Kabupaten,x\n{DISTRICTS}").attrs["title"] == title
    assert read("x\n4\n9\n1").attrs["title"] == ""
