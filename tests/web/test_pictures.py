"""From a picture to a hint, through the API and in the browser."""

import base64

import pytest
from playwright.sync_api import expect
from screenshots import games

from sudokit.web.settings import MOST_PICTURE_BYTES
from support.pictures import GIVENS, PRINTED, WITH_ENTRIES, WRITTEN, saved, screenshot
from support.site import Player

PASTE = """async encoded => {
  const clipboardData = new DataTransfer(), bytes = Uint8Array.from(atob(encoded), sign => sign.charCodeAt());
  clipboardData.items.add(new File([bytes], "shot.png", {type: "image/png"}));
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_the_api_reads_a_photo_and_keeps_nothing(running):
    with Player(running.address) as player:
        read = player.post("/api/picture", content=WITH_ENTRIES.read_bytes()).raise_for_status().json()
    assert (read["puzzle"], read["state"]) == (GIVENS, WRITTEN)
    assert read["photo"].startswith("data:image/jpeg;base64,/9j/")
    assert not running.site.lanes.slow_results


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 422, "not a picture"),
        (PRINTED.read_bytes()[:900], 422, "damaged"),
        (None, 413, "10,000,000 bytes"),
    ],
    ids=["empty", "truncated", "large"],
)
def test_the_api_refuses_with_the_cause(running, body, status, cause):
    with Player(running.address) as player:
        answer = player.post("/api/picture", content=bytes(MOST_PICTURE_BYTES + 1) if body is None else body)
    assert answer.status_code == status
    assert cause in answer.json()["error"]


def test_from_an_upload_through_a_correction_to_a_hint(visit):
    cell = GIVENS.index(".")
    wrong = str(int(WRITTEN[cell]) % 9 + 1)
    with visit("/explain", 1280) as page:
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose a picture").click()
        chooser.value.set_files(WITH_ENTRIES)
        sighting = page.locator("#sighting")
        expect(sighting.get_by_role("img", name="straightened")).to_be_visible()
        expect(sighting.locator(".square > span")).to_have_text(list(WRITTEN))
        expect(sighting.locator(".square.given")).to_have_count(81 - GIVENS.count("."))
        sighting.locator(".square").nth(cell).click()
        page.keyboard.press(wrong)
        sighting.get_by_role("button", name="Hint").click()
        expect(page.locator("#flaw")).to_contain_text("is wrong")
        page.go_back()
        expect(sighting.locator(".square > span").nth(cell)).to_have_text(wrong)


def test_a_pasted_screenshot_shows_its_doubt_and_keeps_its_marks(visit):
    # This app's selection hides whether its digit is a given.
    shots = (screenshot(game, "shaded") for game in games(3) if game.entries and game.marks)
    shot = next(each for each in shots if each.game.digits[each.selected])
    with visit("/explain", 390) as page:
        page.evaluate(PASTE, base64.b64encode(saved(shot.image)).decode())
        sighting = page.locator("#sighting")
        expect(sighting.locator(".square").nth(shot.selected)).to_have_attribute("data-doubtful", "")
        sighting.get_by_role("button", name="This cell is right").tap()
        expect(sighting.locator("[data-doubtful]")).to_have_count(0)
        sighting.get_by_role("button", name="Hint").tap()
        expect(page.locator("#grade")).to_be_visible()
        assert "marks=" in page.url
