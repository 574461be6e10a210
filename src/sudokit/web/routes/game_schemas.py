"""The bodies of the games' API. Their descriptions are what its OpenAPI page says."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from sudokit.core.model.results import LEVELS
from sudokit.web.kinds import CLASSIC, KINDS
from sudokit.web.layout import Layout
from sudokit.web.routes.schemas import Hint, NoteStyle
from sudokit.web.security.names import checked_name
from sudokit.web.settings import FEWEST_SECONDS, MOST_SECONDS, MOST_WAITED_SECONDS
from sudokit.web.storage.game import Game, Status
from sudokit.web.storage.leaderboards import Score

if TYPE_CHECKING:
    Level = str
    Kind = str
else:
    Level, Kind = Literal[LEVELS], Literal[tuple(KINDS)]

Grid = Annotated[
    str,
    AfterValidator(lambda grid: grid.replace("0", ".")),
    Field(description="The givens and the player's digits: a character a cell, with . or 0 for a blank."),
]
Marks = Annotated[
    list[Annotated[list[Annotated[int, Field(ge=1, le=9)]], Field(max_length=9)]], Field(max_length=81)
]


class Session(BaseModel):
    csrf_token: str = Field(description="Send it as the X-CSRF-Token header of a game's POST and DELETE.")


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Kind = CLASSIC
    level: Level = Field("medium", description="The daily puzzle has its own.")
    day: date | None = Field(None, description="For the daily puzzle: the player's date, if not that of UTC.")


class Board(BaseModel):
    grid: Grid


class MarkedBoard(Board):
    marks: Marks | None = Field(None, description="The digits noted in each cell, in an unknown style.")
    notes: dict[NoteStyle, Marks] | None = Field(
        None, description="The same for each known style: centre notes are cell, and corner notes are box."
    )


class FinalBoard(Board):
    name: Annotated[str, AfterValidator(checked_name)] | None = Field(
        None, description="2 to 40 letters of any script, spaces, dots, hyphens and apostrophes."
    )
    waited: int = Field(
        0,
        ge=0,
        description="The milliseconds for which the solved grid could not be sent. They are taken off, back "
        f"to the last check or hint and up to {MOST_WAITED_SECONDS} seconds.",
    )


class GameState(BaseModel):
    id: str
    kind: Kind
    level: Level
    day: date | None = Field(description="Set for the daily puzzle.")
    puzzle: str = Field(description="The givens: a character a cell, with . for a blank.")
    text: str = Field(description="The puzzle with its rules, as the commands and the other routes read it.")
    solution: str | None = Field(description="Set once the game is over.")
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

    @staticmethod
    def fields_of(game: Game) -> dict[str, object]:
        worked_out = game.contest._asdict() | {
            "puzzle": game.puzzle.line,
            "solution": None if game.status == "playing" else game.solution,
        }
        return {name: getattr(game, name) for name in GameState.model_fields.keys() - worked_out} | worked_out

    @classmethod
    def of(cls, game: Game) -> "GameState":
        return cls.model_validate(cls.fields_of(game))


class WholeGame(GameState):
    layout: Layout


class Checked(BaseModel):
    wrong: list[tuple[int, int]] = Field(description="Each wrong cell as [row, column], counting from 1.")
    game: GameState


class GivenUp(BaseModel):
    solution: str
    game: GameState


class GameHint(Hint):
    about_notes: bool = Field(description="It only points at faulty notes, so it counts as a check.")
    game: GameState


class Leaderboard(BaseModel):
    kind: Kind
    level: Level
    day: date | None
    scores: list[Score]
    own: list[Score] = Field(description="This browser's best and latest scores, if they are further down.")
