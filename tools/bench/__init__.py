"""`make bench`: each speed target as a ratio of whole processes, timed in turn in one run."""
