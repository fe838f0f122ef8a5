"""The line-to-net command, and the tools for lecturers."""
