"""All I/O and all async. Private: the public surface is HTTP and the command line."""
