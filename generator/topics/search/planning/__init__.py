"""Planning. It is a topic of its own, so that a sheet of plain search need not import it."""
