"""The game in a browser, behind a connection that is slow, loses answers or goes down."""

import re

import pytest
from playwright.sync_api import expect

from sudokit.web.kinds import DAILY, KINDS, Contest
from support import eventually
from support.browser import DESKTOP, PHONE, Table, assert_fits, visiting
from support.network import network_to
from support.site import PUZZLE, SOLUTION


@pytest.fixture
def network(running):
    with network_to(running.address) as network:
        yield network


@pytest.fixture(params=[PHONE, DESKTOP])
def table(request, browser, network):
    options = {"may_fail_to_load": True, "timezone_id": "Pacific/Honolulu"}
    with visiting(browser, network.address, "/#hard", request.param, **options) as page:
        table = Table(page)
        network.latency = 0.15
        yield table


def on_server(table):
    return table.page.evaluate("id => fetch(`/api/games/${id}`).then(got => got.json())", table.state["id"])


def test_a_double_tap_and_a_lost_answer_leave_the_score_whole(table, network, running):
    page, (*others, last) = table.page, table.blanks
    table.fill(others)
    running.clock.now += 60
    table.enter(last, table.solution[last], times=2)
    expect(page.locator("#verdict")).to_have_text(re.compile("Solved in (0:59|1:00)"))
    expect(page.locator(".square > span")).to_have_text(list(table.solution))
    expect(page.locator("#name-rules")).to_be_visible()

    page.click("#new-game")
    expect(page.locator("#unsaved")).to_be_visible()
    page.click("#back-to-score")
    page.keyboard.type("R2D2\n")
    expect(page.locator("#name-complaint")).to_contain_text("not '2'")
    network.spoil("/finish", "lost")
    page.fill("#name", "Ada")
    page.click("#save")
    expect(page.locator("#rank")).to_contain_text("you are ranked")
    page.click("#new-game")
    expect(page.locator("#unsaved")).to_be_hidden()


def test_the_time_offline_after_the_last_digit_is_not_counted(table, network, running):
    page, (*others, last) = table.page, table.blanks
    table.fill(others)
    table.settle()
    running.clock.now += 8
    network.is_offline = True
    table.enter(last, table.solution[last])
    expect(page.locator("#trouble")).to_contain_text("can't be reached")
    # Both clocks move on by 16 s, and the page is reloaded meanwhile.
    running.clock.now += 16
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 16000 }")
    page.reload()
    expect(page.locator("#rank")).to_have_text("Sending your time…")
    network.is_offline = False
    expect(page.locator("#verdict")).to_contain_text("Solved")
    # The server's clock stood still while the test really waited, so that time comes off as well.
    assert 0 < on_server(table)["seconds"] <= 8
    expect(page.locator("#trouble")).to_be_empty()


def test_no_failure_costs_the_board_or_the_solution(table, network):
    page, (first, second, *_) = table.page, table.blanks
    network.spoil("/check", "404")
    table.enter(first, table.wrong_digit(first))
    expect(page.locator("#mistakes")).to_have_text("1")
    network.spoil("/check", "lost")
    table.enter(first, table.solution[first])
    table.settle()
    assert (network.count("/check"), on_server(table)["checks"]) == (3, 2)

    network.spoil("/check", "held")
    table.enter(second, table.solution[second])
    expect(page.locator("#trouble")).to_contain_text("Your board is kept")
    table.expect(first, table.solution[first])
    network.spoil("/give-up", "lost")
    page.click("#give-up")
    page.click("#really-give-up")
    expect(page.locator(".square > span")).to_have_text(list(table.solution))
    expect(page.locator("#walkthrough")).to_be_visible()


def test_a_hint_is_paid_for_once_and_kept_until_it_is_followed(table, network):
    page, card, left = table.page, table.page.locator("#stages"), table.page.locator("#hints-left")
    network.spoil("/hint", "held")
    table.tap(page.locator("#hint"), times=2)
    eventually(lambda: network.count("/hint"))
    table.enter(table.blanks[0], table.solution[table.blanks[0]])
    network.released.set()
    expect(card).to_contain_text("Where to look")
    expect(table.square(table.blanks[0])).to_have_attribute("data-newer", "")
    page.click("#undo")
    table.tap(page.locator("#hint"), times=2)
    page.keyboard.press(f"Shift+Digit{table.solution[table.blanks[0]]}")
    page.reload()
    expect(card).to_contain_text("Where to look")
    expect(left).to_have_text("2")

    for remaining in "10":
        while page.is_visible("[data-part=more]"):
            page.click("[data-part=more]")
        page.click("#fill-in")
        expect(card).to_be_hidden()
        network.spoil("/hint", "lost")
        page.click("#hint")
        expect(card).to_contain_text("Where to look")
        expect(left).to_have_text(remaining)
    table.fill(cell for cell, _ in table.saved()["hint"]["placements"])
    page.click("#hint")
    expect(page.locator("#toast")).to_contain_text("used all the hints")
    assert on_server(table)["hints"] == 3


def test_notes_outlast_a_wrong_digit_and_a_remark_on_them_is_free(table):
    page, card = table.page, table.page.locator("#stages")
    layout, givens = table.saved()["layout"], table.state["puzzle"]
    cell, peer = next(
        (cell, peer)
        for cell in table.blanks
        for peer in layout["peers"][cell]
        if givens[peer] == "."
        and table.solution[peer] not in {givens[each] for each in layout["peers"][cell]}
    )
    digit = table.solution[peer]
    page.uncheck("#checking")
    page.keyboard.press("n")
    table.enter(peer, digit)
    table.expect(peer, f"empty, notes {digit}")
    page.keyboard.press("n")
    table.enter(cell, digit)
    table.expect(peer, "empty")
    page.keyboard.press("Delete")
    table.expect(peer, f"empty, notes {digit}")

    page.reload()
    expect(table.square(cell)).to_be_focused()
    page.keyboard.type(f"n{digit}")
    table.expect(cell, f"empty, notes {digit}")
    page.click("#hint")
    expect(card).to_contain_text(f"the notes in r{cell // 9 + 1}c{cell % 9 + 1} lack its digit")
    expect(page.locator("#hints-left")).to_have_text("3")
    page.click("#without-notes")
    expect(card).to_contain_text("Where to look")
    expect(page.locator("#hints-left")).to_have_text("2")
    page.click("#corners")
    table.enter(cell, digit)
    table.expect(cell, f"empty, notes {digit}, corner notes {digit}")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "classic"])
def test_each_kind_is_played_to_its_own_leaderboard(visit, running, kind):
    with visit("/", PHONE, timezone_id="Pacific/Honolulu", locale="en-GB") as page:
        if kind == DAILY:
            page.clock.install(time=running.clock.now)
            page.click("#welcome .daily")
        else:
            page.click(f"#welcome label:has([value='{kind}'])")
        table = Table(page, None if kind == DAILY else "easy")
        page.click("#hint")
        expect(page.locator("#stages")).to_contain_text("Where to look")
        assert_fits(page)
        running.clock.now += 100
        table.fill(table.blanks)
        page.fill("#name", "Ada")
        page.click("#save")
        expect(page.locator("#rank")).to_contain_text("you are ranked 1")
        page.click("text=Scores")
        expect(page.locator(f".tabs [id='{kind}']")).to_have_attribute("aria-current", "page")
        # It is already the 15th in UTC.
        expect(page.locator(".scores tbody time")).to_have_text(["14 Jan 2027"])


def test_a_player_far_down_finds_their_row(visit, running):
    store, contest = running.site.store, Contest("classic", "beginner")
    others = [store.start("other", contest, PUZZLE, SOLUTION).id for _ in range(12)]
    running.clock.now += 10
    for id in others:
        store.finish(id, "other", SOLUTION, "Bo")
    with visit("/", PHONE) as page:
        table = Table(page, "beginner")
        running.clock.now += 100
        table.fill(table.blanks)
        page.fill("#name", "Ada")
        page.click("#save")
        expect(page.locator("#rank")).to_contain_text("you are ranked 13")
        page.click("text=Scores")
        expect(page.locator("tr.mine > *")).to_contain_text(["13", "Ada"])
        expect(page.locator("main")).to_contain_text("A check asks")


def test_two_tabs_play_one_game(visit):
    with visit("/#easy", DESKTOP) as page:
        table, other = Table(page), page.context.new_page()
        other.goto("/")
        twin, (first, second, *_) = Table(other), table.blanks
        twin.enter(first, table.solution[first])
        twin.settle()
        table.expect(first, table.solution[first])
        page.bring_to_front()
        table.enter(second, table.solution[second])
        twin.expect(second, table.solution[second])
        twin.expect(first, table.solution[first])


def test_a_game_saved_by_the_first_release_goes_on(visit):
    with visit("/#easy", DESKTOP) as page:
        table = Table(page)
        first, second = table.blanks[:2]
        digit, saved = int(table.solution[second]), table.saved()
        digits, notes = saved["sheet"]["layers"]["digits"], [0] * 81
        digits[first], notes[second] = int(table.solution[first]), 1 << digit - 1
        newer = ("kind", "day", "text", "solution")
        old = {
            "state": {key: value for key, value in saved["state"].items() if key not in newer},
            "heard": saved["heard"],
            "wrong": [],
            "hint": {"board": "", "stages": [], "at": 0, "placements": []},
            "solution": None,
            "sheet": {
                "layers": {"digits": digits, "notes": notes, "struck": [0] * 81},
                "past": [[["digits", first, 0]]],
                "future": [],
            },
        }
        page.evaluate("old => { localStorage['sudokit.game'] = JSON.stringify(old) }", old)
        page.reload()
        table.expect(first, table.solution[first])
        table.expect(second, f"empty, notes {digit}")
        page.click("#undo")
        table.expect(first, "empty")


def test_a_full_killer_grid_with_wrong_sums_is_played_on(visit, running):
    with visit("/#killer/easy", PHONE, may_fail_to_load=True) as page:
        table = Table(page)
        page.uncheck("#checking")
        # With two digits swapped throughout, nothing repeats.
        true, table.solution = table.solution, table.solution.translate(str.maketrans("19", "91"))
        table.fill(table.blanks)
        expect(page.locator("#toast")).to_have_text("The grid is full, but it is not the solution.")
        running.clock.now += 100
        # A gap stays until the end, as a grid that is only half mended may have no repeats either.
        gap = true.index("1")
        table.enter(gap, 9)
        table.expect(gap, "empty")
        table.solution = true
        table.fill([*(cell for cell in table.blanks if cell != gap), gap])
        expect(page.locator("#verdict")).to_contain_text("Solved")
