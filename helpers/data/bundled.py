"""The data sets that come with the course."""

from pathlib import Path

import pandas as pd


def load_article_points() -> pd.DataFrame:
    """The ten points of the regression article that lesson 01 teaches from."""
    points = {"x": range(1, 11), "y": [5, 3, 6, 8, 10, 14, 12, 17, 19, 23]}
    return pd.DataFrame(points, index=range(1, 11))


def load_iris() -> pd.DataFrame:
    """150 iris flowers, measured in cm, as R ships them (Anderson 1935; Fisher 1936)."""
    return _load("iris.csv").astype({"Species": "category"})


def load_concrete() -> pd.DataFrame:
    """1,030 strength tests of 427 concrete mixtures (I-Cheng Yeh; UCI repository).

    The seven ingredients are in kg per cubic metre, age in days and strength in MPa.
    """
    return _load("concrete.csv")


def _load(name: str) -> pd.DataFrame:
    table = pd.read_csv(Path(__file__).with_name(name))
    table.index += 1  # R and the lab report count rows from 1.
    return table
