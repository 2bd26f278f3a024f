"""Containers. Whatever the file, the rest of the package sees a `Table`."""
