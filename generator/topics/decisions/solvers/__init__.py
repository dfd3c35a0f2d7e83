"""The algorithms. They know nothing of pages."""
