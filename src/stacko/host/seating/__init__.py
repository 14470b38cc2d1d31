"""Seats, guests, names and the host's role, as plain functions of a `RoomState`."""
