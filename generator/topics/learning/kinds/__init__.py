"""The kinds `data` and `network`, and how they are read."""
