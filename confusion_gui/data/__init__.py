"""From files to cases. Importing the package itself stays free of pyarrow, numpy and pandas."""
