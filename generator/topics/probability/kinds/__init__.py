"""The kinds of instance: what a `given` may describe."""
