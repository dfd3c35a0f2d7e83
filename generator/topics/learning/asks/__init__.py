"""The questions, with their working."""
