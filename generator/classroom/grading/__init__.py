"""Grading one paper: verdicts, credit, and the conventions that would make it right."""
