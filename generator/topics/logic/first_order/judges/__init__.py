"""Marking first-order answers by what they mean."""
