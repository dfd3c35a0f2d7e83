"""Sizes and places: figures as typed paths and labels, cut to fit the page."""
