"""What the games in which everybody builds at once have in common at a table."""
