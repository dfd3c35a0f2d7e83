"""The questions that only a planning task has."""
