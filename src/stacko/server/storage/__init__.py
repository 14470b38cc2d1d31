"""The host's `Store` in SQLite and in PostgreSQL, and the files round it."""
