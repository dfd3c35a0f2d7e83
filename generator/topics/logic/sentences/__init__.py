"""Sentences of propositional logic: their trees, and how they are typed and printed."""
