"""The site in a browser. A visit fails on any script error, request to another host, or sideways overflow."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

import sudokit
from support import eventually

PHONE, DESKTOP = 360, 1280

expect.set_options(timeout=30_000)


@contextmanager
def visiting(browser, address, path, width, *, may_fail_to_load=False, **options):
    faults = []

    def heard(message):
        if message.type == "error" and not (may_fail_to_load and "Failed to load" in message.text):
            faults.append(message.text)

    size = {"width": width, "height": 800}
    with browser.new_context(base_url=address, viewport=size, has_touch=width < 500, **options) as context:
        page = context.new_page()
        page.on("console", heard)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url.startswith((address, "data:")) or faults.append(sent.url))
        page.goto(path)
        yield page
        assert_fits(page)
    assert faults == []


def assert_fits(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


class Hand:
    """It uses the keyboard on a desktop, and touch on a phone."""

    def __init__(self, page):
        self.page, self.phone = page, page.viewport_size["width"] < 500

    def tap(self, target, times=1):
        """On the same spot, whatever has come to be there."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # Playwright sends a stock Firefox no touches.
        touches = self.phone and self.page.context.browser.browser_type.name == "chromium"
        for _ in range(times):
            self.page.touchscreen.tap(*spot) if touches else self.page.mouse.click(*spot)


class Table(Hand):
    """A game on the page."""

    def __init__(self, page, level=None):
        """Without a level, it is the game that the page is dealing."""
        super().__init__(page)
        if level:
            page.click(f"#welcome [data-level={level}]")
        expect(page.locator(".square:focus")).to_be_visible()
        self.state = self.saved()["state"]
        self.solution = sudokit.solve(self.state["text"]).solution
        self.size = int(max(self.solution))
        self.blanks = [cell for cell, sign in enumerate(self.state["puzzle"]) if sign == "."]

    def saved(self):
        return self.page.evaluate("JSON.parse(localStorage['sudokit.game'])")

    def square(self, cell):
        return self.page.locator(".square").nth(cell)

    def wrong_digit(self, cell):
        return int(self.solution[cell]) % self.size + 1

    def enter(self, cell, digit, times=1):
        self.tap(self.square(cell))
        if self.phone:
            self.tap(self.page.locator(f"[data-digit='{digit}']"), times)
        else:
            self.page.keyboard.type(str(digit) * times)

    def fill(self, cells):
        """Their true digits, by events made in the page, since a round trip for each is slow."""
        self.page.evaluate(
            """moves => moves.forEach(([cell, digit]) => {
                const square = document.querySelectorAll(".square")[cell];
                square.dispatchEvent(new Event("pointerdown"));
                const key = document.querySelector(`[data-digit="${digit}"]`);
                if (square.firstChild.textContent !== digit) key.click();
            })""",
            [[cell, self.solution[cell]] for cell in cells],
        )

    def settle(self):
        """Waits until the page owes the server nothing."""
        expect(self.page.locator("#trouble")).to_be_empty()
        eventually(lambda: not self.saved()["owed"])

    def expect(self, cell, words):
        label = f"Row {cell // self.size + 1}, column {cell % self.size + 1}: {words}"
        expect(self.square(cell)).to_have_attribute("aria-label", label)


class Editor(Hand):
    """The explain page's board."""

    @property
    def squares(self):
        return self.page.locator(".editor .square")

    def square(self, cell):
        return self.squares.nth(cell)

    def paste(self, text):
        """Into the field on a phone, and anywhere on a desktop."""
        in_field = """text => {
            const field = Object.assign(document.getElementById("puzzle"), {value: text});
            field.dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste"}));
        }"""
        anywhere = """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }"""
        self.page.evaluate(in_field if self.phone else anywhere, text)

    def enter(self, cell, digit, mode=None):
        if mode:
            self.page.click(f"[data-mode={mode}]")
        self.tap(self.square(cell))
        if self.phone:
            self.tap(self.page.locator(f"#keypad [data-digit='{digit}']"))
        else:
            self.page.keyboard.type(str(digit))

    def cage(self, cells, total):
        """Taps on a phone, and a drag on a desktop."""
        if self.phone:
            for cell in cells:
                self.tap(self.square(cell))
        else:
            for cell in cells:
                self.square(cell).hover()
                if cell == cells[0]:
                    self.page.mouse.down()
            self.page.mouse.up()
        self.page.fill("#sum", str(total))
        self.page.keyboard.press("Enter")

    def ask(self, view):
        self.page.click(f"[data-ask={view}]")

    def framed(self):
        return self.squares.evaluate_all("all => [...all.keys()].filter(at => 'framed' in all[at].dataset)")

    def expect(self, cell, words):
        expect(self.square(cell)).to_have_attribute("aria-label", re.compile(f": {words}$"))

    def expect_digits(self, line):
        expect(self.squares.locator("> span")).to_have_text([sign.strip(".") for sign in line])
