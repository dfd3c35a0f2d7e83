"""A document as one HTML file, which needs no other."""
