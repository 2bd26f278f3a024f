"""Practice problems: made from a seed, with the slips that a learner may make in each."""
