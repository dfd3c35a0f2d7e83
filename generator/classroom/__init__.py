"""One sheet for a whole class: fair variants, and checking answers."""
