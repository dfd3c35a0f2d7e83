"""Working that a learner and its asks share."""
