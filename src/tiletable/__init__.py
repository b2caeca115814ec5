"""A self-hosted game table for Show & Tile and Shiho."""
