"""Clauses, and how sentences are named, listed and printed."""
