"""The textbook's procedures, and the prover that decides what is true."""
