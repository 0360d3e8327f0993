"""Games as text that a person can read and type (docs/formats.md)."""

from partners.records.errors import RecordError
from partners.records.reader import parse_record, read_records
from partners.records.record import Record

__all__ = ["Record", "RecordError", "parse_record", "read_records"]
