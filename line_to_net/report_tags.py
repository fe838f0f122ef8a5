"""The cell tags that keep lesson 15's teaching out of the exported report."""

LEFT_OUT = "not-in-report"
END = "end-of-report"  # This cell and all that follow it are left out.
