"""A confusion-matrix calculator that shows its working."""

__version__ = "1.0.0"
