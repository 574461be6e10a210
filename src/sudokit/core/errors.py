"""The errors that users see. Each message names its cause."""

from sudokit.core.words import Message


class SudokitError(Exception):
    """The call, the rules or the whole input can't be used."""


class PuzzleError(SudokitError, ValueError):
    """One puzzle has no answer; `status` is `invalid`, `unsolvable` or `multiple`.

    A cause that players see is a `Message`, which is worded when the error is shown.
    """

    def __init__(self, message: Message | str, status: str = "invalid") -> None:
        super().__init__(message)
        self.message, self.status = message, status


class UncompiledWarning(RuntimeWarning):
    def __str__(self) -> str:
        return (
            "Sudokit's engine runs as plain Python, many times slower, because it was installed without a"
            " C++ compiler or with SUDOKIT_UNCOMPILED set. Reinstall with a compiler to speed it up."
        )


class RulesError(SudokitError, ValueError):
    """A rules file or a technique id is wrong."""


class PluginError(SudokitError):
    """A plug-in raised, or gave a step that the checker refused."""


class ProofError(SudokitError):
    """A step's proof does not show what the step claims."""


class StuckError(PuzzleError, RulesError):
    """The techniques that the rules allow give out on this puzzle. A batch goes on with the next."""
