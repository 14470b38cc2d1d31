"""HTTP and WebSockets: checks each request, and hands it to a room, the store or a worker."""
