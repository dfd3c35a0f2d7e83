"""From sheets to files: build them, and own what was written."""
