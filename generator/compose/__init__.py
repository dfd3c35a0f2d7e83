"""Arranging a sheet's questions and answers as a document."""
