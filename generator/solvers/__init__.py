"""Algorithms. Each takes a problem and its strategies, and returns a trace of the run."""
