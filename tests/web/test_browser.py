"""The plain paths through the site, in a browser."""

import pytest
from playwright.sync_api import expect

from support.browser import Table, assert_fits


@pytest.mark.parametrize(("width", "scheme", "level"), [(1280, "light", "easy"), (320, "dark", "beginner")])
def test_a_game_is_played_to_the_leaderboard(visit, running, width, scheme, level):
    name = "Wolfeschlegelsteinhausen D'Arcy-李娜"
    with visit("/", width, color_scheme=scheme, reduced_motion="reduce") as page:
        assert_fits(page)
        table = Table(page, level)
        first, second = table.blanks[:2]
        table.enter(first, int(table.solution[first]) % 9 + 1)
        expect(page.locator("#mistakes")).to_have_text("1")
        page.click("#hint")
        expect(page.locator("#stages")).to_contain_text("A mistake")
        page.click("#undo")
        table.expect(first, "empty")

        page.click("#notes")
        table.enter(second, 2)
        table.enter(second, 7)
        page.reload()
        table.expect(second, "empty, notes 2 7")
        page.click("#undo")
        page.click("#undo")
        page.click("#redo")
        table.expect(second, "empty, notes 2")
        page.click("#undo")

        page.click("#hint")
        for title in ("Where to look", "The technique", "The pattern"):
            expect(page.locator("#stages h2")).to_have_text(title)
            expect(page.locator(".board .sudokit-board")).to_be_visible()
            page.click("text=Tell me more")
        assert_fits(page)
        page.click("#fill-in")
        running.clock.now += 3683.9
        table.fill(table.blanks)

        expect(page.locator("#verdict")).to_have_text("Solved in 1:01:23")
        page.fill("#name", name)
        page.click("text=Save")
        expect(page.locator("#rank")).to_contain_text("you are ranked 1")
        assert_fits(page)
        page.click("#leaderboard")
        expect(page.locator("tr.mine > *")).to_contain_text(["1", name, "1:01:23", "1", "2"])


def test_the_tools_of_a_game_that_is_given_up(visit):
    with visit("/", 430) as page:
        table = Table(page, "hard")
        cell = table.blanks[0]
        page.uncheck("#checking")
        table.enter(cell, int(table.solution[cell]) % 9 + 1)
        expect(page.locator("#mistakes")).to_have_text("0")
        page.keyboard.press("c")
        expect(page.locator("#toast")).to_have_text("1 digit is wrong.")
        page.keyboard.press("Delete")
        page.keyboard.press("Shift+Digit4")
        table.expect(cell, "empty, notes 4")
        page.keyboard.press("ArrowDown")
        expect(table.square(cell + 9)).to_be_focused()
        page.check("#automatic")
        expect(table.square(cell).get_by_text(table.solution[cell])).to_be_visible()
        page.click("#theme")
        page.click("#full-screen")
        expect(page.locator("html:fullscreen")).to_be_attached()
        page.click("#full-screen")

        page.click("#give-up")
        page.click("#really-give-up")
        expect(page.locator(".square > span")).to_have_text(list(table.solution))
        page.click("#walkthrough")
        page.click("#next")
        expect(page.locator(".slide.current")).to_contain_text("Step")
        expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")


def test_the_api_page_lists_the_routes(visit):
    with visit("/docs", 320) as page:
        expect(page.locator("main")).to_contain_text("/api/games/{id}/finish")
