"""Getting results out: to the clipboard, or to a file."""
