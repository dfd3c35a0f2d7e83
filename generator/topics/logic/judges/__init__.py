"""Judging answers of which many are right: any equivalent formula, valid proof or unifier."""
