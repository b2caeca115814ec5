"""Seats, host, lobby and rematch. Pure, private, and knows no game by name."""
