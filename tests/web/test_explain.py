"""The explain and practice pages in a browser, on a connection that is slow, lossy or down."""

import re

import pytest
from playwright.sync_api import expect

import sudokit
from sudokit.constraints.cage import Cage
from sudokit.web.routes.links import pasted, query_of
from support import FIXTURES, eventually
from support.browser import DESKTOP, PHONE, Editor, assert_fits, visiting
from support.network import network_to
from support.site import PUZZLE, SOLUTION, miswritten, written

CANDIDATES = (FIXTURES / "inputs" / "pm_hodoku.txt").read_text()


@pytest.fixture
def network(running):
    with network_to(running.address) as network:
        network.latency = 0.15
        yield network


@pytest.fixture(params=[PHONE, DESKTOP])
def page(request, browser, network):
    with visiting(browser, network.address, "/explain", request.param, may_fail_to_load=True) as page:
        yield page


@pytest.fixture
def editor(page):
    return Editor(page)


def shared(page):
    expect(page.locator("#share")).to_be_visible()
    return pasted(page.input_value("#share")).read()


def test_a_paste_replaces_the_whole_position(page, editor):
    editor.paste(CANDIDATES)
    editor.expect(1, "empty, notes 3 5 6 7 9")
    expect(page.locator("[data-mode=digits]")).to_have_attribute("aria-pressed", "true")
    editor.enter(2, 3, mode="marks")
    editor.expect(2, "empty, notes 6 7")
    editor.paste(CANDIDATES.replace("35679 ", ".     ", 1))
    editor.expect(1, "empty")
    editor.expect(2, "empty, notes 3 6 7")
    expect(page.locator("#puzzle")).to_have_value("")
    editor.ask("hint")
    expect(page.locator("#stages")).to_contain_text("Where to look")
    assert shared(page).marks[1:3] == (0, 0b1100100)
    page.click("#undo")
    editor.expect(2, "empty, notes 6 7")
    expect(page.locator("#stages")).to_be_hidden()
    page.click("#clear")
    editor.enter(0, 5)
    editor.expect(0, "5, given")


def test_a_wrong_entry_and_a_wrong_given_are_framed_and_mended(page, editor):
    page.goto(f"/explain?puzzle={PUZZLE}&state={miswritten(PUZZLE, SOLUTION, 0)}&view=walkthrough")
    expect(page.locator("#flaw")).to_contain_text("is wrong")
    assert editor.framed() == [0]
    editor.enter(0, SOLUTION[0])
    editor.enter(3, 3)
    editor.ask("hint")
    expect(page.locator("#flaw")).to_contain_text("r1c5")
    assert editor.framed() == [3, 4]
    editor.enter(3, SOLUTION[3])
    editor.ask("grade")
    expect(page.locator("#grade")).to_contain_text(sudokit.rate(PUZZLE).level)
    assert editor.framed() == []
    assert (shared(page).line, shared(page).digits[0]) == (PUZZLE, int(SOLUTION[0]))


def test_typing_runs_on_and_backspace_takes_back_the_last_digit(page, editor):
    editor.tap(editor.square(0))
    page.keyboard.type(PUZZLE[:4] + "99")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type(PUZZLE[4:80] + "9")
    page.keyboard.press("Backspace")
    editor.tap(editor.square(4))
    page.keyboard.press("Backspace")
    editor.expect_digits(written(PUZZLE, 4, "."))


def test_back_and_a_reload_keep_the_work(page, editor):
    editor.paste(PUZZLE)
    editor.expect_digits(PUZZLE)
    editor.enter(0, SOLUTION[0], mode="digits")
    editor.enter(1, SOLUTION[1], mode="marks")
    page.reload()
    editor.expect(1, f"empty, notes {SOLUTION[1]}")
    editor.ask("walkthrough")
    expect(page.locator(".way-back")).to_be_visible()
    # These browsers keep no page alive for Back, just as after ten minutes.
    page.go_back()
    editor.enter(2, SOLUTION[2])
    page.reload()
    editor.expect_digits(written(written(PUZZLE, 0, SOLUTION[0]), 2, SOLUTION[2]))
    editor.expect(1, f"empty, notes {SOLUTION[1]}")
    assert page.url.endswith("/explain")


def test_cages_are_drawn_offline_and_a_wrong_sum_is_mended(page, editor, network):
    (killer,) = sudokit.generate(variant="killer", size=4, seed=1)
    cages = [([*map(killer.geometry.index, each.cells)], each.value) for each in killer.geometry.clues(Cage)]
    page.click("#rules summary")
    page.select_option("#size", label="4×4")
    expect(editor.squares).to_have_count(16)
    network.is_offline = True
    page.click("[data-mode=cages]")
    for cells, total in cages:
        editor.cage(cells, 99 if cells == cages[-1][0] else total)
    expect(page.locator("#trouble")).to_contain_text("can't be reached")
    page.reload()
    network.is_offline = False
    expect(page.locator("#flaw")).to_contain_text("can't add up to 99")
    cells, total = cages[-1]
    assert editor.framed() == cells
    page.click("[data-mode=cages]")
    editor.cage(cells[:1], total)
    editor.ask("grade")
    assert shared(page) == killer
    expect(page.locator(".editor .drawing")).to_contain_text(str(total))


def test_a_late_answer_is_dropped_and_a_lost_one_asked_again(page, editor, network):
    network.spoil("/paste", "lost")
    editor.paste(PUZZLE)
    network.spoil("/hint", "held")
    editor.ask("hint")
    eventually(lambda: network.count("/hint") == 1)
    editor.enter(0, int(SOLUTION[0]) % 9 + 1, mode="digits")
    network.released.set()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.locator("#stages")).to_be_hidden()
    network.spoil("/hint", "404")
    editor.ask("hint")
    expect(page.locator("#flaw")).to_contain_text("is wrong")
    expect(page.locator("#trouble")).to_be_empty()


def test_a_variant_is_edited_with_its_regions_and_clues(page, editor):
    (puzzle,) = sudokit.generate(variant="jigsaw,thermo", size=6, seed=1)
    regions = puzzle.geometry.regions
    editor.paste(f"Look: [this](https://example.org/explain?{query_of(puzzle)}).")
    expect(editor.squares).to_have_count(36)
    editor.enter(35, (regions[35] + 1) % 6 + 1, mode="regions")
    expect(page.locator("#flaw")).to_contain_text("has 7 cells, and needs 6")
    editor.enter(35, regions[35] + 1)
    page.click("#rules summary")
    page.locator("#clues button").first.click()
    expect(page.locator("#clues li")).to_have_count(len(puzzle.constraints) - 1)
    assert_fits(page)
    page.click("#undo")
    editor.ask("hint")
    assert shared(page) == puzzle


def test_a_samurai_is_mended_and_hinted(page, editor):
    samurai = sudokit.read(FIXTURES / "samurai.txt")[0]
    cell, solution = samurai.line.rindex("."), sudokit.solve(samurai).solution
    editor.paste(samurai.text)
    expect(editor.squares).to_have_count(369)
    editor.enter(cell, int(solution[cell]) % 9 + 1, mode="digits")
    editor.ask("hint")
    expect(page.locator("#flaw")).to_contain_text(str(samurai.geometry.cells[cell]))
    assert editor.framed() == [cell]
    editor.enter(cell, solution[cell])
    editor.ask("hint")
    expect(page.locator("#stages")).to_be_visible()
    editor.tap(editor.square(8))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".square:focus")).to_have_attribute("aria-label", re.compile("Row 1, column 13"))


def test_unreadable_text_stays_to_be_mended_and_rules_are_chosen(page, editor):
    (puzzle,) = sudokit.generate(variant="diagonal", seed=1)
    editor.paste(f"{puzzle.line} variant=jigsaw")
    expect(page.locator("#complaint")).to_contain_text("give regions=")
    page.reload()
    expect(page.locator("#puzzle")).to_have_value(re.compile("jigsaw"))
    page.click("#rules summary")
    page.check("[data-rule=diagonal]")
    page.fill("#puzzle", puzzle.line)
    editor.ask("grade")
    assert shared(page) == puzzle


def test_a_technique_is_practised(page, editor):
    page.goto("/practice")
    assert_fits(page)
    expect(page.locator("#searching")).to_be_hidden()
    # A page can't be looked at while it is being left, so this click goes nowhere.
    page.evaluate("addEventListener('click', event => event.preventDefault(), {once: true})")
    page.get_by_role("link", name="X-Wing", exact=True).click()
    expect(page.locator("#searching")).to_be_visible()
    page.goto("/practice/x-wing?seed=1")
    page.click("#help")
    cell = page.evaluate("Object.keys(JSON.parse(document.getElementById('data').text).answers)[0]")
    page.get_by_role("gridcell").nth(int(cell)).click()
    page.click("#answer")
    expect(page.locator("#stages")).to_contain_text("Right: X-Wing")
    page.locator(".square.given").first.click()
    page.click("#answer")
    expect(page.locator("#verdict")).to_contain_text("is not one")
    expect(page.locator("#stages")).to_be_hidden()
    page.get_by_role("link", name="Walkthrough").click()
    page.get_by_role("link", name="Back to the exercise").click()
    expect(page).to_have_url(re.compile(r"/practice/x-wing\?seed=1$"))
