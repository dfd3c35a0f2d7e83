"""What a page says, free of any back end: blocks, figures, prose and formulas."""
