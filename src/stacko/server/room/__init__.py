"""A table while someone is at it. It has no socket, and is given its clock, store and workers."""
