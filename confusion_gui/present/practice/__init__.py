"""Practice problems in words: posed, marked, solved, and set out as a worksheet."""
