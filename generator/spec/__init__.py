"""Turning a YAML file into a checked sheet."""
