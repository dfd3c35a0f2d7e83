"""A document as LaTeX, and as the PDF that TeX makes of it."""
