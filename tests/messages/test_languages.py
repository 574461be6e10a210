"""A catalogue of one's own: its forms, its faults, and its way to the workers."""

import json
import pickle

import pytest
from click.testing import CliRunner
from jinja2 import Environment

import sudokit
from sudokit.cli import cli
from sudokit.core.geometry import geometry
from sudokit.core.words import _
from sudokit.messages import languages, phrases
from sudokit.reports.templating import install_wording
from sudokit.reports.terminal import wrapped
from support.learner import STUCK

CZECH = """
msgid "row {numbers}"
msgid_plural "rows {numbers}"
msgstr[0] "řádek {numbers} | in=v řádku {numbers}"
msgstr[1] "řádky {numbers} | in=v řádcích {numbers}"
msgstr[2] "řádky {numbers} | in=v řádcích {numbers}"

msgid "column {numbers}"
msgid_plural "columns {numbers}"
msgstr[0] "sloupec {numbers} | in=ve sloupci {numbers}"
msgstr[1] "sloupce {numbers}"
msgstr[2] "sloupce {numbers}"

msgid "{others} and {last}"
msgstr "{others} a {last}"

msgid "Look at {houses}."
msgstr "Hledejte {houses:in}."

msgid "Then look at {houses}."
msgstr "{houses:in} hledejte potom."
"""
HOUSES = {(each.kind, each.number): each for each in geometry(9).houses}


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    def write(text, encoding="utf-8"):
        (tmp_path / "cs.po").write_text(text, encoding)
        languages._files.cache_clear()
        languages.catalogue.cache_clear()

    monkeypatch.setenv("SUDOKIT_LOCALE", str(tmp_path))
    write(CZECH)
    yield write
    languages._files.cache_clear()
    languages.catalogue.cache_clear()


def test_a_list_of_houses_takes_the_case_that_its_sentence_asks_for(catalogue):
    with sudokit.speaking("cs-CZ"):
        named = phrases.houses([HOUSES["row", 2], HOUSES["row", 5], HOUSES["column", 3]])
        assert named == "řádky 2 a 5 a sloupec 3"
        named = pickle.loads(pickle.dumps(named))
        assert _("Look at {houses}.", houses=named) == "Hledejte v řádcích 2 a 5 a ve sloupci 3."
        assert _("Then look at {houses}.", houses=named).startswith("V řádcích 2")
        assert _("Then look at {houses}.", houses="r1c1") == "r1c1 hledejte potom."


def test_a_page_inflects_and_escapes(catalogue):
    install_wording(environment := Environment(autoescape=True))
    with sudokit.speaking("cs"):
        named = phrases.listed([phrases.house(HOUSES["row", 2]), "<b>"])
        page = environment.from_string('{{ _("Look at {houses}.", houses=named) }}').render(named=named)
    assert page == "Hledejte v řádku 2 a &lt;b&gt;."


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("Hledejte.", "lacks the placeholder {houses}"),
        ("Hledejte {houses} {house}.", "unknown placeholder {house}"),
        ("Hledejte {houses.", "braces"),
        ("Hledejte <b>{houses}</b>.", "markup"),
        ("Hledejte {houses}. | in=Tam.", "lacks"),
    ],
)
def test_a_faulty_catalogue_is_refused_with_its_line(catalogue, written, cause):
    catalogue(CZECH.replace("Hledejte {houses:in}.", written))
    with pytest.raises(sudokit.SudokitError, match=f"cs.po, line 17: .*{cause}"):
        sudokit.hint(STUCK, language="cs")


def test_a_catalogue_reads_as_editors_save_it(catalogue):
    catalogue(CZECH.replace("\n", "\r\n"), "utf-8-sig")
    assert "Hledejte" in sudokit.hint(STUCK, detail=1, language="cs").text
    catalogue(CZECH, "cp1250")
    with pytest.raises(sudokit.SudokitError, match="can't read the catalogue"):
        sudokit.hint(STUCK, language="cs")


def test_an_unknown_language_lists_the_known(catalogue):
    with pytest.raises(sudokit.SudokitError, match=r"can't be 'xx'; choose from en, .*cs"):
        sudokit.explain(STUCK, language="xx")


def test_a_job_carries_its_language_to_a_worker(catalogue):
    with sudokit.speaking("cs"):
        job = pickle.dumps(languages.in_this_language(phrases.house))
    assert pickle.loads(job)(HOUSES["row", 2]) == "řádek 2"


def test_a_batch_is_translated_and_its_keys_are_not(catalogue, tmp_path):
    (file := tmp_path / "many.txt").write_text(f"{sudokit.Puzzle(str(STUCK)).line}\n" * 4)
    done = CliRunner().invoke(
        cli, ["hint", str(file), "--language", "cs", "--json", "--detail", "1", "-j", "2"]
    )
    assert ["Hledejte" in json.loads(line)["text"] for line in done.stdout.splitlines()] == [True] * 4
    assert languages.spoken() == "en"


def test_chinese_wraps_by_columns_and_keeps_names_and_stops_in_place():
    text = "在第3行中，数字5只能填入r1c2（或r10c12）。" * 9
    lines = wrapped(text, width=41).splitlines()
    assert "".join(lines) == text
    assert all(30 < len(line.encode("gbk")) <= 41 for line in lines[:-1])
    assert not [line for line in lines if line[0] in "，。）c" or line[-1] in "（rc"]
