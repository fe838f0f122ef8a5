"""The curve that lessons 08 and 09 learn."""

import pandas as pd


def load_day() -> pd.DataFrame:
    """A made-up day: the temperature in °C at each hour, from midnight to midnight."""
    morning = [24.1, 23.2, 23.4, 23.2, 23.0, 23.8, 24.0, 25.4, 26.2, 27.1, 28.0, 28.6]
    from_noon = [29.8, 30.5, 30.5, 31.4, 30.4, 30.2, 29.6, 29.0, 27.8, 26.9, 26.1, 24.7, 24.3]
    return pd.DataFrame({"hour": range(25), "temperature": morning + from_noon})
