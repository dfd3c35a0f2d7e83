"""The programs and formats that a document ends in."""
