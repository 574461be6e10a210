"""The job that reads a visitor's picture. It lives only in memory, and only for this call."""

from base64 import b64encode

from sudokit.formats import ReadOptions
from sudokit.grader.rules import Rules
from sudokit.photo import sight
from sudokit.records import json_line, position_record
from sudokit.web.layout import layout_of


def picture_json(_: Rules, data: bytes) -> bytes:
    sighting = sight(data)
    puzzle = sighting.draft.finish(ReadOptions())
    record = position_record(puzzle, status="")
    del record["status"]  # the visitor checks the reading first
    photo = f"data:image/jpeg;base64,{b64encode(sighting.jpeg()).decode()}"
    return json_line(record | {"layout": layout_of(puzzle), "photo": photo})
