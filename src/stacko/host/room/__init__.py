"""A table while someone is at it: its queue, its game loop, its timers and its broadcast."""
