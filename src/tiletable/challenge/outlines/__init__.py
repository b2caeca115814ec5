"""Outlines to fill with tiles: the book of them, the judge and a solver."""
