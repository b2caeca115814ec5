"""The deck, custom lists, and which guesses count. Private."""
