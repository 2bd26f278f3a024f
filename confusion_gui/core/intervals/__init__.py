"""Confidence intervals, one module per kind of measure."""
