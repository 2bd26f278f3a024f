"""The icon, fonts, translations and examples."""
