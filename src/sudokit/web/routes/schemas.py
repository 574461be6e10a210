"""The bodies of the JSON API. Their descriptions are what its OpenAPI page says."""

import re
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from sudokit import records
from sudokit.core.geometry import VARIANTS
from sudokit.core.model.notes import NOTE_STYLES
from sudokit.core.model.results import LEVELS
from sudokit.core.notation import BOX
from sudokit.web.routes.links import Typed
from sudokit.web.security.names import checked_name
from sudokit.web.settings import FEWEST_SECONDS, MOST_BODY_BYTES, MOST_SECONDS
from sudokit.web.storage.game import Game, Status

if TYPE_CHECKING:
    Level = str
    Variant = str
    NoteStyle = str
else:
    Level, Variant, NoteStyle = Literal[LEVELS], Literal[VARIANTS], Literal[NOTE_STYLES]


def _checked_grid(grid: str) -> str:
    if len(grid) != 81:
        raise ValueError(f"the grid has {len(grid)} cells, 81 expected")
    if other := re.search("[^.0-9]", grid):
        raise ValueError(f"a grid holds the digits 1 to 9, and . or 0 for a blank, not {other[0]!r}")
    return grid.replace("0", ".")


Grid = Annotated[
    str,
    AfterValidator(_checked_grid),
    Field(description="The givens and the player's digits: 81 characters, with . or 0 for a blank."),
]
Notes = Annotated[list[Annotated[int, Field(ge=1, le=9)]], Field(max_length=9)]
Text = Annotated[str, Field(max_length=MOST_BODY_BYTES)]
Cells = list[tuple[int, int]]


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    level: Level = "medium"


class Board(BaseModel):
    grid: Grid


class MarkedBoard(Board):
    marks: list[Notes] | None = Field(
        None, min_length=81, max_length=81, description="The digits noted in each cell, in reading order."
    )


class FinalBoard(Board):
    name: Annotated[str, AfterValidator(checked_name)] | None = Field(
        None, description="2 to 40 letters of any script, spaces, dots, hyphens and apostrophes."
    )


class PuzzleText(BaseModel):
    puzzle: Text = Field(description="One puzzle or position, in any form that the commands read.")
    state: Text | None = Field(None, description="The givens plus a player's entries or pencil marks.")
    marks: Text | None = Field(None, description="Each cell's pencil marks, with a dot between cells.")
    marks_are_clues: bool = Field(False, description="The marks are part of the puzzle, as in a sukaku.")
    size: int | None = Field(None, ge=3, le=16, description="Rows in the grid, if the text leaves it open.")
    box: str | None = Field(None, pattern=BOX, description="Rows x columns: 4x2.")
    variant: Variant | None = None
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


class Session(BaseModel):
    csrf_token: str = Field(description="Send it as the X-CSRF-Token header of every POST and DELETE.")


class GameState(BaseModel):
    id: str
    level: Level
    puzzle: str = Field(description="The givens: 81 characters, with . for a blank.")
    status: Status
    seconds: int = Field(description="The time played, by the server's clock.")
    milliseconds: int = Field(description="The same time, for a display that keeps in step.")
    mistakes: int = Field(description="The wrong digits that checks and hints have met, each counted once.")
    checks: int
    hints: int
    hints_left: int
    ranked: bool = Field(description=f"Solved in {FEWEST_SECONDS} to {MOST_SECONDS:,} seconds.")
    rank: int | None = Field(
        description="The score's place or, until it has a name, the place it would take."
    )
    name: str | None = Field(description="Set once the score is on the leaderboard.")

    @classmethod
    def of(cls, game: Game) -> "GameState":
        return cls.model_validate(game, from_attributes=True)


class Checked(BaseModel):
    wrong: Cells = Field(description="Each wrong cell as [row, column], counting from 1.")
    game: GameState


class GivenUp(BaseModel):
    solution: str
    game: GameState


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


class GameHint(Hint):
    game: GameState


class Score(BaseModel):
    rank: int
    name: str
    seconds: int
    mistakes: int
    checks: int
    hints: int
    date: datetime
    mine: bool = Field(description="It was set by the browser that is asking.")


class Leaderboard(BaseModel):
    level: Level
    scores: list[Score]


class Link(BaseModel):
    link: str = Field(description="The path of the explain page for this position.")


class Rating(_Record, records.RatingKeys, records.PuzzleKeys, extra="allow"):
    pass


class SERating(_Record, records.SERatingKeys, records.PuzzleKeys, extra="allow"):
    pass


class Walkthrough(Rating):
    steps: list[Step]
