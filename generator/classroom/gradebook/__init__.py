"""Marking a whole class: whose each paper is, what it earned, and the files that say so."""
