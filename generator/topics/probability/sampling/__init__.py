"""Estimating a net's query from samples."""
