"""The questions that can be put to a Bayes net or a hidden Markov model."""
