"""Making fair variants of a sheet."""
