"""Tiles, artworks, and how bots build and guess them. Private."""
