"""A bot that someone else wrote: finding it, asking it, and showing its errors."""
