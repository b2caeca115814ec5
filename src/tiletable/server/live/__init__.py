"""The tables in memory: their rooms, presence, bots and other nodes."""
