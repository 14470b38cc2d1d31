"""Work that must not run on the event loop: physics on threads, and slow jobs in processes."""
