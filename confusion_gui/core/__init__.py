"""Exact measures of a confusion matrix, with the standard library alone."""
