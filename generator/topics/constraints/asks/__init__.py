"""The questions. Each turns a trace into a JSON value and into blocks for the page."""
