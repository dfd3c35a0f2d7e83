"""The methods for a payoff table. They know nothing of pages."""
