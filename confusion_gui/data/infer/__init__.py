"""From what is known of each column to its role. Nothing here reads a file."""
