"""What outlives the process. Its types are the disk format, and no live type is."""
