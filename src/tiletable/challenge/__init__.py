"""Challenge: everybody gets the same outline to fill, or the same word to build."""
