"""A bot that someone else wrote: finding it, asking it, what it senses, and showing its errors."""
