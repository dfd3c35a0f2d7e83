"""The questions that can be put to a case of logic."""
