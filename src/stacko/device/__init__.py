"""The host in a browser's worker. web/worker starts it, and gives it what only JavaScript has."""
