"""Changes to seats, settings and the stage. These are plain functions of a `RoomState`."""
