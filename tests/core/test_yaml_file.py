from sudokit.publishing.book_file import read_book_file


def test_a_book_file_takes_no_break_spaces_as_spaces_except_within_a_value(tmp_path):
    path = tmp_path / "book.yaml"
    path.write_text("title:\xa0 Sudoku:\xa0Volume\xa01\ncount:\xa012\xa0\n", encoding="utf-8")
    given = read_book_file(path)
    assert (given["title"].split(), given["count"]) == (["Sudoku:", "Volume", "1"], 12)
