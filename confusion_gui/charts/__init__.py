"""matplotlib figures, shared by the window and the exports."""

import os
import sys
from contextlib import suppress

# Jupyter hands its MPLBACKEND to every process that it starts, and matplotlib cannot be imported where that backend is
# not installed. No chart here uses a backend; the caller's is still set, if it can be, for the caller's own plots.
if "matplotlib" not in sys.modules and (_backend := os.environ.get("MPLBACKEND")):
    del os.environ["MPLBACKEND"]
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = _backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = _backend
