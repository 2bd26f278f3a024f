"""The search for weak spots: outcomes and features in, spots out."""
