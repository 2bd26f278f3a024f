"""Tables that hold counts rather than cases, one recogniser to a module."""
