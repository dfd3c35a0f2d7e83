"""Other names under which people type a decision problem's keys, often in the wrong place."""

DISCOUNTS = ("gamma", "γ", "discount-factor", "discount-rate")
RATES = ("alpha", "α", "learning-rate", "step-size")
TERMINALS = ("terminal", "terminals", "terminal-states", "end-states", "goals")
