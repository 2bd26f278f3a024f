"""Rows of cases, from one file or several: which column is which, and what became of every row."""
