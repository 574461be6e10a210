from sudokit_entropic_line import EntropicLine

from sudokit.testing import assert_constraint_sound


def is_entropic(digits: list[int]) -> bool:
    groups = ["low" if digit <= 3 else "middle" if digit <= 6 else "high" for digit in digits]
    return all(len(set(groups[start : start + 3])) == 3 for start in range(len(groups) - 2))


def test_entropic_lines_are_sound() -> None:
    assert_constraint_sound(EntropicLine, is_entropic, puzzles=3)
