"""The questions about a payoff table."""
