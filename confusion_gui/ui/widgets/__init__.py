"""Controls and base classes that the panels and tabs share."""
