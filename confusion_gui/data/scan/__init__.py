"""One pass over the rows, from a schema to coded rows, with what became of every row."""
