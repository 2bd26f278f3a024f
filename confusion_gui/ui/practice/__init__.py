"""Practice and worksheets in the window. Nothing here is imported until one of them is asked for."""
