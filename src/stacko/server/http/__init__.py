"""HTTP and WebSockets: checks each request, and hands it to the host."""
