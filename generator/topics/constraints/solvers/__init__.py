"""Algorithms. Each takes a problem and returns a trace; none knows of pages."""
