"""Pictures of probabilistic models: nets, trellises, gridworlds and decision processes."""
