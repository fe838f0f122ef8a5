"""The two data sets that come with the course."""

from pathlib import Path

import pandas as pd


def load_iris() -> pd.DataFrame:
    """150 iris flowers, measured in cm, as R ships them (Anderson 1935; Fisher 1936)."""
    return _load("iris.csv").astype({"Species": "category"})


def load_concrete() -> pd.DataFrame:
    """1,030 strength tests of 427 concrete mixtures (I-Cheng Yeh; UCI repository).

    The seven ingredients are in kg per cubic metre, age in days and strength in MPa.
    """
    return _load("concrete.csv")


def _load(name: str) -> pd.DataFrame:
    table = pd.read_csv(Path(__file__).with_name(name), float_precision="round_trip")
    table.index += 1  # R and the lab report count rows from 1.
    return table
