"""Widgets that show the state and call its methods."""
