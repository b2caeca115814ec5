"""A package, so that its modules share one Chromium, which ends with the last of them."""
