"""One module for each kind of file. `formats.container` finds them, and says what each must offer."""
