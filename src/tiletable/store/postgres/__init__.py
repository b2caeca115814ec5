"""The store for several nodes: a PostgreSQL database."""
