"""The API's page describes the records that are really sent."""

import pytest

import sudokit
from sudokit.records import to_record
from sudokit.web.routes import schemas
from support.commands import GIVENS


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        (schemas.Rating, sudokit.rate),
        (schemas.SERating, lambda puzzle: sudokit.rate(puzzle, "se")),
        (schemas.Walkthrough, sudokit.explain),
        (schemas.Step, lambda puzzle: sudokit.hint(puzzle).steps[0]),
    ],
)
def test_a_record_has_the_keys_of_its_model(model, answer):
    record = to_record(answer(GIVENS))
    assert record.keys() == model.model_fields.keys()
    assert model.model_validate(record).model_dump(mode="json") == record


def test_the_page_shows_what_a_key_means():
    assert "harder" in schemas.Walkthrough.model_json_schema()["properties"]["difficulty"]["description"]
