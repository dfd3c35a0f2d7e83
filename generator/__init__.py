"""answersheet: typeset, worked answers to AI homework. The public API is `generator.api`."""
