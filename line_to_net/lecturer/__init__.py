"""Tools for a lecturer: answer keys, worksheets and nbgrader assignments."""
