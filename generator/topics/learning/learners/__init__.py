"""Each algorithm on one table: its run, its conventions, and how it classifies."""
