"""matplotlib figures, shared by the window and the exports."""
