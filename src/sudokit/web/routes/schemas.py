"""The bodies of the API for any puzzle. Their descriptions are what its OpenAPI page says."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from sudokit import records
from sudokit.core.model.notes import NOTE_STYLES
from sudokit.core.notation import BOX
from sudokit.web.routes.links import Typed
from sudokit.web.settings import MOST_BODY_BYTES

if TYPE_CHECKING:
    NoteStyle = str
else:
    NoteStyle = Literal[NOTE_STYLES]


Text = Annotated[str, Field(max_length=MOST_BODY_BYTES)]


class PuzzleText(BaseModel):
    puzzle: Text = Field(description="One puzzle or position, in any form that the commands read.")
    state: Text | None = Field(None, description="The givens plus a player's entries or pencil marks.")
    marks: Text | None = Field(None, description="Each cell's pencil marks, with x or a dot between cells.")
    marks_are_clues: bool = Field(False, description="The marks are part of the puzzle, as in a sukaku.")
    size: int | None = Field(None, ge=3, le=16, description="Rows in the grid, if the text leaves it open.")
    box: str | None = Field(None, pattern=BOX, description="Rows x columns: 4x2.")
    variant: str | None = Field(None, max_length=200, description="Rules, with commas: diagonal,anti-knight.")
    regions: Text | None = Field(None, description="A jigsaw's map: a label for each cell.")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, fields: Any) -> Any:
        """A form sends its empty fields too."""
        return {k: v for k, v in fields.items() if v != ""} if isinstance(fields, dict) else fields

    def typed(self) -> Typed:
        return Typed(**self.model_dump(include=set(PuzzleText.model_fields)))


class PuzzleToRate(PuzzleText):
    scale: Literal["human", "se"] = Field("human", description="se is the Sudoku Explainer scale.")
    players: Literal["newspaper", "app"] | None = Field(
        None, description="The grade and minutes of one crowd."
    )

    @model_validator(mode="after")
    def _one_scale(self) -> "PuzzleToRate":
        if self.scale == "se" and self.players:
            raise ValueError("the Sudoku Explainer scale is the same for all players")
        return self


class PuzzleWithStyle(PuzzleText):
    notes: NoteStyle | None = Field(None, description="The style of the pencil marks, if you know it.")


class PuzzleWithNotes(PuzzleText):
    notes: NoteStyle | dict[NoteStyle, Annotated[list[list[int]], Field(max_length=256)]] | None = Field(
        None, description="The style of the pencil marks; or for each style, the digits noted in each cell."
    )


class Failure(BaseModel):
    error: str = Field(description="The cause, in words.")
    status: str | None = Field(None, description="Of a flawed puzzle: invalid, unsolvable or multiple.")


def _describe_keys(schema: dict[str, Any], model: type[BaseModel]) -> None:
    for name, field in model.model_fields.items():
        for note in field.metadata:
            if isinstance(note, str):
                schema["properties"][name]["description"] = note


class _Record(BaseModel):
    """What the commands print too. Its fields come from `records`."""

    model_config = ConfigDict(json_schema_extra=_describe_keys)


class Step(_Record, records.StepKeys):
    pass


class Stage(BaseModel):
    title: str
    text: str
    svg: str = Field(description="The board with this stage drawn on it.")


class Hint(_Record, records.HintKeys):
    steps: list[Step]
    stages: list[Stage] = Field(description="Where to look, the technique, the pattern, then each step.")


class Link(BaseModel):
    link: str = Field(description="The path of the explain page for this position.")


class Rating(_Record, records.RatingKeys, records.PuzzleKeys, extra="allow"):
    pass


class SERating(_Record, records.SERatingKeys, records.PuzzleKeys, extra="allow"):
    pass


class Walkthrough(Rating):
    steps: list[Step]
