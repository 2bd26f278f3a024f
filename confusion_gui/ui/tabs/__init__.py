"""The tabs, each built when it is first opened."""
