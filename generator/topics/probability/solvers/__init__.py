"""The algorithms. Each returns a trace, and knows nothing of pages."""
