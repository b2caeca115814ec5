"""Routes, pages and their description."""
