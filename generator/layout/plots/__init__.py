"""A plot of points: its axes, its signs, and where its labels go."""
