import re

import pytest

from helpers.data.report_figures import REPORT_TABLES, REPORT_TEXT


@pytest.fixture(scope="module")
def lines(shared):
    report = (shared / "sources/ann-lab-report.txt").read_text(encoding="utf-8")
    return re.sub(r"(?<=\d),(?=\d)", ".", report).splitlines()


@pytest.mark.parametrize(
    ("name", "table", "column"), [("loss", 5, 4), ("test_mse", 6, 4), ("median_test_mse", 8, 3)]
)
def test_a_column_is_the_one_in_the_printed_table(lines, name, table, column):
    caption = next(n for n, line in enumerate(lines) if line.startswith(f"Tabel {table}."))
    rows = [line.split("\t") for line in lines[caption + 2 : caption + 8]]
    printed = {f"{row[0]}/{row[1]}": float(row[column]) for row in rows}
    assert REPORT_TABLES[name].to_dict() == printed


@pytest.mark.parametrize("name", REPORT_TEXT.columns)
def test_a_figure_of_the_text_is_in_a_sentence_about_its_size_and_in_no_table(lines, name):
    sentences = [part for line in lines if "\t" not in line for part in line.split(". ")]
    tables = " ".join(line for line in lines if "\t" in line)
    for network, value in REPORT_TEXT[name].dropna().items():
        figure, size = f"{value:.4f}", f"size = {network.partition('/')[0]}"
        assert any(figure in sentence and size in sentence for sentence in sentences)
        assert figure not in tables
