"""Weighted graphs and constraint graphs: drawn if they fit a page, and listed if not."""
