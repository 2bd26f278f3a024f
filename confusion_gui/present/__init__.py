"""From results to words and formatted numbers, in the current language."""
