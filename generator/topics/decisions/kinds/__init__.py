"""The kinds of instance: models that are known, and episodes that were observed."""
