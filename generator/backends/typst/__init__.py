"""The embedded engine: a laid-out document as Typst source, and that as a PDF."""
