"""Trees of any size, at one size of type."""
