"""The dialogs under Tools."""
