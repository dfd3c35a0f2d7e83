"""Turning a document into DOT, LaTeX and a PDF."""
