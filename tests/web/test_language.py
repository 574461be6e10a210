"""The site follows the browser's language, in pages, scripts and workers."""

import pytest
from playwright.sync_api import expect

from sudokit.messages import languages
from sudokit.web import language
from support.browser import PHONE, Editor, Table
from support.languages import extracted, leaks, pseudo_file, shown
from support.site import PUZZLE, Player, running_site


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for code in ("de", "pt_BR", "pt_PT"):
        (folder / f"{code}.po").write_bytes(pseudo_file())
    caches = (languages._files, languages.catalogue, language.script_words)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUDOKIT_LOCALE", str(folder))
        for each in caches:
            each.cache_clear()
        with running_site(folder) as running:
            yield running
    for each in caches:
        each.cache_clear()


def english_in(page):
    return set(leaks(shown(page.content()))) - {"Sudokit", "Ada", "Jan"}


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("de-AT,en;q=0.5", "de"),
        ("xx, en;q=0.4, DE;q=0.9", "de"),
        ("en-GB,de", "en"),
        ("de;q=0", "en"),
        ("pt", "pt_BR"),
        ("pt-PT", "pt_PT"),
        ("../de, de;q=x, *", "en"),
    ],
)
def test_the_best_language_that_exists_is_chosen(running, header, code):
    assert language.preferred(header) == code


def test_the_server_finds_the_scripts_texts_that_a_translator_gets():
    in_scripts = [each.id for each in extracted() if any(file.endswith(".js") for file, _ in each.locations)]
    assert language.script_messages() == {(id,) if isinstance(id, str) else tuple(id) for id in in_scripts}


def test_workers_answer_each_request_in_its_own_language(running):
    with Player(running.address) as player:
        german, english = (
            player.post("/api/hint", json={"puzzle": PUZZLE}, headers={"Accept-Language": code})
            for code in ("de", "en")
        )
    assert not leaks(german.json()["text"])
    assert leaks(english.json()["text"])
    assert "Accept-Language" in german.headers["Vary"]


def test_a_game_shows_no_english(visit, running):
    with visit("/", PHONE, locale="de", may_fail_to_load=True) as page:
        table = Table(page, "easy")
        table.enter(table.blanks[0], table.wrong_digit(table.blanks[0]))
        page.click("#check")
        expect(page.locator("#toast")).to_contain_text("1 ")
        page.click("#hint")
        expect(page.locator("#stages")).to_be_visible()
        assert not english_in(page)
        running.clock.now += 100
        table.fill(table.blanks)
        page.fill("#name", "1")
        page.click("#save")
        expect(page.locator("#name-complaint")).not_to_be_empty()
        assert not english_in(page)
        page.fill("#name", "Ada")
        page.click("#save")
        expect(page.locator("#score")).to_be_hidden()
        page.click("#leaderboard")
        expect(page.locator("tr.mine")).to_be_visible()
        assert not english_in(page)


def test_explaining_and_practising_show_no_english(visit):
    with visit(f"/explain?puzzle={PUZZLE}", PHONE, locale="de") as page:
        assert not english_in(page)
        editor = Editor(page)
        editor.enter(3, 3)
        editor.ask("hint")
        expect(page.locator("#flaw")).not_to_be_empty()
        assert not english_in(page)
        for path in ("/practice", "/practice/x-wing?seed=1"):
            page.goto(path)
            assert not english_in(page)
