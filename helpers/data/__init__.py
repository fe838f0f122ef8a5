"""The bundled data sets, and reading a table from a file."""
