"""Telephone: a phrase is built with tiles, the picture is described, and so on round the table."""
