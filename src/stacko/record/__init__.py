"""Game records: JSON files that replay a game with its real motion."""

from stacko.record.reading import RecordError, positions, read_record
from stacko.record.record import Record, write_record

__all__ = ["Record", "RecordError", "positions", "read_record", "write_record"]
