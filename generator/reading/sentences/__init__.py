"""The grammar of formulas, which logic and the events of probability share."""
