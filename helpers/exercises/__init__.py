"""`check` an exercise, or ask for a `hint`."""

from helpers.exercises.checking import check
from helpers.exercises.hints import hint

__all__ = ["check", "hint"]
