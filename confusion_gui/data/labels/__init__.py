"""What words mean: the names of columns, the spellings of labels, and the classes that they stand for."""
