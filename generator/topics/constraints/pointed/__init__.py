"""Asks that `of` has narrowed to some variables."""
