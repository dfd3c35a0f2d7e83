"""Reading the answers that are in a language of their own: formulas, proofs and substitutions."""
