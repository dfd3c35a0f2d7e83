"""What can be asked of first-order formulas."""
