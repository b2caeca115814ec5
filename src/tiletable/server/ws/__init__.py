"""One WebSocket connection, and telling everyone at a table."""
