"""One input has one shape of box."""

from sudokit.formats import Block, read_items
from support import FIXTURES
from support.commands import call, records
from support.formats import read

FAULTS = FIXTURES / "faults"
SIXES = [puzzle.line for puzzle in read((FAULTS / "six-by-six.txt").read_text())]


def transposed(line):
    return "".join(line[column::6] for column in range(6))


def test_the_shape_that_fits_the_whole_file_is_taken_and_named():
    result = call("solve", FAULTS / "six-by-six.txt", "--json", "--jobs", 1)
    assert [(record["status"], record["box"]) for record in records(result)] == [("unique", [2, 3])] * 3
    assert result.stderr.count("2 rows x 3 columns") == 1


def test_the_first_puzzle_may_be_the_unclear_one():
    assert {puzzle.geometry.box for puzzle in read("\n".join(map(transposed, SIXES[::-1])))} == {(3, 2)}


def test_a_typo_that_fits_another_shape_does_not_get_it():
    assert {puzzle.geometry.box for puzzle in read("\n".join([transposed(SIXES[0]), *SIXES * 2]))} == {(2, 3)}


def test_a_long_list_is_packed_once_its_shape_is_settled():
    items = list(read_items("\n".join(SIXES * 100) + "\n"))
    assert sum(len(item) for item in items if isinstance(item, Block)) > 280


def test_a_tie_asks_for_the_box_except_in_the_full_course_form(tmp_path):
    course = ["solve", "-m", 8, "-i", FAULTS / "eight-either-way.txt"]
    for partial in (course, [*course, "-n", 1]):
        result = call(*partial)
        assert result.exit_code == 2 and "--box 2x4 or --box 4x2" in result.stderr
    assert call(*course, "-n", 1, "-o", tmp_path / "output.txt").exit_code == 0
    assert (tmp_path / "output.txt").read_text() == call(*course, "--box", "4x2").stdout
