"""The algorithms. Each returns a trace."""
