"""Seeded fuzzers: one of sheets, and one of typed answers."""
