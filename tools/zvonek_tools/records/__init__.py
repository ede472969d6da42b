"""Game records: a starting position and its moves, as JSON. docs/records.md has the format."""

from zvonek_tools.records.replay import final_state, read_records

__all__ = ["final_state", "read_records"]
