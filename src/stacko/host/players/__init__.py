"""Who plays here, and what they have earned. All of it is kept as entries: see `entries`."""
