"""The site over HTTP: games, guards, any puzzle, and pages."""

import html
import json
import re
from datetime import timedelta
from urllib.parse import parse_qsl

import httpx
import pytest

import sudokit
from sudokit.core.model.position import Position
from sudokit.web.kinds import KINDS
from sudokit.web.refusal import Refusal
from sudokit.web.routes.links import query_of
from sudokit.web.routes.schemas import PuzzleText
from sudokit.web.security.names import checked_name
from sudokit.web.security.throttle import ADDRESS, BROWSER, GAMES, RATES, Throttle
from support import FIXTURES
from support.site import PUZZLE, SOLUTION, Player, at_once, miswritten, written


@pytest.fixture
def player(running):
    with Player(running.address) as player:
        yield player


def read(query):
    return PuzzleText(**dict(parse_qsl(query))).typed().read()


def refused(response, status, cause):
    return response.status_code == status and cause in response.json()["error"]


@pytest.mark.parametrize("level", sudokit.LEVELS)
def test_a_new_game_is_of_its_level(player, level):
    _, puzzle, _ = player.start(level)
    assert sudokit.rate(puzzle).level == level


def test_a_game_goes_to_the_leaderboard_by_the_servers_counts(player, running):
    game, puzzle, solution = player.start("medium")
    cell = puzzle.index(".")
    checked = player.post(f"{game}/check", json={"grid": miswritten(puzzle, solution, cell)}).json()
    assert checked["wrong"] == [[cell // 9 + 1, cell % 9 + 1]]
    hint = player.post(f"{game}/hint", json={"grid": puzzle}).json()
    assert [stage["title"] for stage in hint["stages"][:3]] == [
        "Where to look",
        "The technique",
        "The pattern",
    ]
    assert hint["steps"] == sudokit.to_record(sudokit.hint(puzzle))["steps"]
    running.clock.now += 125
    claim = {"grid": solution, "name": "  Zoë   O'Neil ", "seconds": 6, "mistakes": 0, "hints": 0}
    answers = at_once(4, lambda: player.post(f"{game}/finish", json=claim))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert next(answer for answer in answers if answer.is_success).json()["rank"] == 1
    (score,) = player.get("/api/leaderboard/medium").json()["scores"]
    assert [score[key] for key in ("name", "seconds", "mistakes", "hints")] == ["Zoë O'Neil", 125, 1, 1]
    assert "<bdi>Zoë O&#39;Neil</bdi>" in player.get("/leaderboard/medium").text
    assert player.delete(game).status_code == 204
    assert player.get("/api/leaderboard/medium").json()["scores"] == []


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_dealt_checked_and_hinted_by_its_rules(player, kind):
    game, puzzle, solution = player.start("medium", kind=kind)
    state = player.get(game).json()
    whole, cell = sudokit.Puzzle(state["text"]), puzzle.index(".")
    assert (state["kind"], state["solution"], sudokit.rate(whole).level) == (kind, None, "medium")
    checked = player.post(f"{game}/check", json={"grid": miswritten(puzzle, solution, cell)}).json()
    assert checked["wrong"] == [list(whole.geometry.cells[cell])]
    hint = player.post(f"{game}/hint", json={"grid": puzzle}).json()
    assert hint["steps"] == sudokit.to_record(sudokit.hint(whole))["steps"]
    assert refused(player.post("/api/hint", json={"puzzle": state["text"]}), 409, "ranked game")
    assert player.post("/api/rate", json={"puzzle": PUZZLE}).status_code == 200
    player.post(f"{game}/give-up")
    assert player.get(f"{game.removeprefix('/api')}/walkthrough").status_code == 200


def test_the_daily_puzzle_is_everyones_and_of_the_players_own_day(player, running):
    today = running.site.store.today()
    game, puzzle, _ = player.start(kind="daily")
    assert player.start(kind="daily", day=str(today))[0] == game
    assert player.start(kind="daily", day=str(today - timedelta(1)))[1] != puzzle
    with Player(running.address) as other:
        assert other.start(kind="daily")[1] == puzzle
    early = player.post("/api/games", json={"kind": "daily", "day": str(today + timedelta(2))})
    assert refused(early, 422, "not today")


def test_an_old_key_buys_nothing_new(player):
    game, puzzle, solution = player.start()
    fuller, key = written(puzzle, puzzle.index("."), solution[puzzle.index(".")]), {"Idempotency-Key": "k"}
    answers = [
        player.post(f"{game}/hint", json={"grid": grid}, headers=key) for grid in (puzzle, puzzle, fuller)
    ]
    assert [answer.json()["game"]["hints"] for answer in answers] == [1, 1, 2]


def test_corner_notes_are_read_as_places_in_a_box(player):
    game, puzzle, solution = player.start("hard")
    start = Position.of(sudokit.Puzzle(puzzle), unique=True)
    cell = next(cell for cell in start.geometry.cells if len(start.candidates(cell)) > 1)
    index = start.geometry.index(cell)
    digit = next(each for each in start.candidates(cell) if str(each) != solution[index])
    box = start.places(start.geometry.houses_of[cell][0], digit)

    def hint(style, cells):
        notes = {style: [[digit] * (each in cells) for each in start.geometry.cells]}
        return player.post(f"{game}/hint", json={"grid": puzzle, "notes": notes}).json()

    remark = hint("box", [cell])
    assert (remark["cells"], f"corner notes of {digit}" in remark["text"]) == ([list(cell)], True)
    assert hint("cell", box)["about_notes"]
    sound = hint("box", box)
    assert (sound["kind"], sound["game"]["hints"], sound["game"]["checks"]) == ("step", 1, 2)


def test_a_fourth_hint_is_refused_also_in_a_race(player):
    game, puzzle, solution = player.start()
    assert player.post(f"{game}/hint", json={"grid": solution}).json()["game"]["hints_left"] == 3
    answers = at_once(6, lambda: player.post(f"{game}/hint", json={"grid": puzzle}).status_code)
    assert sorted(answers) == [200] * 3 + [409] * 3


def test_a_hint_puts_the_mistake_first_and_gives_no_true_digit_away(player):
    game, puzzle, solution = player.start()
    grid = miswritten(puzzle, solution, puzzle.index("."))
    hint = player.post(f"{game}/hint", json={"grid": grid}).json()
    assert (hint["kind"], hint["game"]["mistakes"]) == ("mistake", 1)
    all_but_true = [[digit for digit in range(1, 10) if str(digit) != true] for true in solution]
    hint = player.post(f"{game}/hint", json={"grid": puzzle, "marks": all_but_true}).json()
    assert (hint["kind"], len(hint["cells"]), hint["game"]["hints"]) == ("mistake", 1, 1)
    assert not re.search(r"\d", re.sub(r"r\dc\d", "", hint["text"], count=1))


def test_the_solution_stays_on_the_server_until_the_game_is_over(player, running):
    game, puzzle, solution = player.start()
    board, walkthrough = {"grid": puzzle}, f"{game.removeprefix('/api')}/walkthrough"
    answers = [
        player.get(game),
        player.post(f"{game}/check", json=board),
        player.post(f"{game}/hint", json=board),
    ]
    assert not any(solution in answer.raise_for_status().text for answer in answers)
    assert player.get(walkthrough).status_code == 409
    fuller = {"puzzle": written(puzzle, puzzle.index("."), solution[puzzle.index(".")])}
    assert player.post("/api/rate", json={"puzzle": puzzle}).status_code == 200
    for guess in (fuller, {"puzzle": miswritten(puzzle, solution, puzzle.index("."))}):
        assert refused(player.post("/api/rate", json=guess), 409, "ranked game")
    with Player(running.address) as other:
        for route in ("/api/explain", "/api/hint"):
            assert refused(other.post(route, json=fuller), 409, "ranked game")
        for view in ("hint", "walkthrough"):
            assert other.get("/explain", params=fuller | {"view": view}).status_code == 409
    assert player.post(f"{game}/give-up").json()["solution"] == solution
    assert "step-1" in player.get(walkthrough).text
    assert player.post("/api/explain", json=fuller).status_code == 200


def test_a_game_belongs_to_its_browser(player, running):
    game, _, solution = player.start()
    with Player(running.address) as other:
        answers = [other.get(game), other.delete(game)]
        for action in ("check", "hint", "finish", "give-up"):
            answers.append(other.post(f"{game}/{action}", json={"grid": solution}))
    assert all(refused(answer, 403, "belongs to") for answer in answers)
    assert player.get(game).json()["status"] == "playing"


def test_every_change_to_a_game_needs_the_token_and_this_origin(player, running):
    game, _, _ = player.start()
    paths = player.get("/openapi.json").json()["paths"]
    unsafe = [(method, path) for path in paths for method in paths[path] if method != "get"]
    unsafe = [(method, path) for method, path in unsafe if path.startswith("/api/games")]
    assert len(unsafe) == 6
    with Player(running.address) as other:
        forged = [
            {"X-CSRF-Token": ""},
            {"X-CSRF-Token": other.headers["X-CSRF-Token"]},
            {"Origin": "https://elsewhere.example"},
            {"Sec-Fetch-Site": "cross-site"},
        ]
    for method, path in unsafe:
        for headers in forged:
            answer = player.request(method, path.replace("/api/games/{id}", game), json={}, headers=headers)
            assert refused(answer, 403, "CSRF")
    assert player.post("/api/games", headers={"Origin": running.address}).status_code == 201


def test_the_secret_is_hidden_from_scripts_and_never_replaced_by_a_post(running):
    first = httpx.get(running.address, trust_env=False)
    assert re.search("sudokit_player=.*SameSite=Lax; HttpOnly", first.headers.get_list("Set-Cookie")[0])
    assert "Set-Cookie" not in httpx.post(f"{running.address}/api/games", trust_env=False).headers


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("/api/games", {"level": "fiendish"}, 422, "'beginner'"),
        ("/api/games", "{", 422, "not JSON"),
        ("/api/games", "[]", 422, "JSON object"),
        pytest.param("/api/games", "[" * 60_000, 400, "body", id="nested"),
        pytest.param("/api/rate", " " * 70_000, 413, "65,536 bytes", id="long"),
        ("/api/games/nothing/check", {"grid": PUZZLE}, 404, "no such game"),
        ("GAME/check", {"grid": "123"}, 422, "3 cells"),
        ("GAME/check", {"grid": "x" * 81}, 422, "not 'x'"),
        ("GAME/check", {"grid": "." * 81}, 422, "lacks the given"),
        ("GAME/hint", {"grid": PUZZLE, "marks": [[10]] * 81}, 422, "marks.0.0"),
        ("GAME/finish", {"grid": SOLUTION, "name": "<b>Al</b>"}, 422, "not '<'"),
        ("GAME/finish", {"grid": SOLUTION, "name": "A\ud800"}, 422, "name"),
        ("/api/rate", {}, 422, "puzzle"),
        ("/api/rate", {"puzzle": PUZZLE[1:]}, 422, "80"),
        ("/api/rate", {"puzzle": "\ud800"}, 422, ""),
        ("/api/rate", {"puzzle": str(FIXTURES / "inputs" / "full_grid.txt")}, 422, ""),
        ("/api/rate", {"puzzle": PUZZLE, "box": "0x0"}, 422, "0x0"),
        ("/api/explain", {"puzzle": "6" + PUZZLE[1:]}, 422, "r1c1"),
        ("/api/explain", {"puzzle": "." * 81}, 422, "solution"),
        ("/api/explain", {"puzzle": PUZZLE, "marks": "1.2"}, 422, "81 expected"),
    ],
)
def test_bad_input_gets_its_cause(player, route, body, status, cause):
    route = route.replace("GAME", player.start()[0]) if "GAME" in route else route
    content = body if isinstance(body, str) else json.dumps(body)
    answer = player.post(route, content=content, headers={"Content-Type": "application/json"})
    assert refused(answer, status, cause), answer.text


def test_a_body_of_undeclared_length_is_limited_too(player):
    assert refused(player.post("/api/rate", content=iter([b" " * 40_000] * 2)), 413, "65,536 bytes")


@pytest.mark.parametrize(
    "name", ["Al", "J. R. D’Arcy-Ng", "李娜", "प्रिया", "علی\u200cرضا", "น้ำฝน", "ジョン・スミス", "é" * 40]
)
def test_names_may_be_in_any_script(name):
    assert checked_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "A",
        " A ",
        "a" * 41,
        "R2D2",
        "a\nb",
        "a\0b",
        "--",
        "\u3164\u3164",
        "a\u202eb",
        "😀😀",
        "x" + "\u0301" * 9,
    ],
)
def test_other_names_are_refused(name):
    with pytest.raises(ValueError, match="a name"):
        checked_name(name)


def test_a_flood_from_one_browser_is_refused_and_spares_the_others(player, running):
    for _ in range(RATES[BROWSER]):
        running.site.throttle.limiter.hit(
            running.site.throttle.rates[BROWSER], BROWSER, player.cookies["sudokit_player"]
        )
    throttle = running.site.throttle
    shared = throttle.limiter.get_window_stats(throttle.rates[ADDRESS], ADDRESS, "127.0.0.1").remaining
    answer = player.get("/api/leaderboard/easy")
    assert refused(answer, 429, "1,200 a minute")
    assert (
        throttle.limiter.get_window_stats(throttle.rates[ADDRESS], ADDRESS, "127.0.0.1").remaining >= shared
    )
    assert 0 < int(answer.headers["Retry-After"]) <= 60
    with Player(running.address) as other:
        assert other.get("/api/leaderboard/easy").status_code == 200


def test_rates_can_be_scaled_or_lifted():
    tight, lifted = Throttle(2 / RATES[GAMES]), Throttle(0)
    for _ in range(RATES[GAMES] + 1):
        lifted.count(GAMES, "here")
    for address in ("here", "here", "there"):
        tight.count(GAMES, address)
    with pytest.raises(Refusal, match="new games"):
        tight.count(GAMES, "here")


def test_a_caller_may_name_the_players_and_the_style_of_notes(player):
    rated = player.get("/api/rate", params={"puzzle": PUZZLE, "players": "app"}).json()
    assert rated == sudokit.to_record(sudokit.rate(PUZZLE, players="app"))
    assert refused(
        player.post("/api/rate", json={"puzzle": PUZZLE, "players": "app", "scale": "se"}), 422, "same"
    )
    pair = {"puzzle": (FIXTURES / "one-snyder-pair.json").read_text()}
    eights = [[8] * (index in (7, 26)) for index in range(81)]
    for notes, kind in (
        ("cell", "mistake"),
        ("box", "step"),
        ({"cell": eights}, "mistake"),
        ({"box": eights}, "step"),
    ):
        assert player.post("/api/hint", json=pair | {"notes": notes}).json()["kind"] == kind
    assert refused(player.get("/api/explain", params=pair | {"notes": "cell"}), 422, "mistake")
    assert refused(player.post("/api/hint", json=pair | {"notes": {"box": [[1]]}}), 422, "81 lists")


def test_any_puzzle_gets_the_answers_of_the_commands(player):
    asked = {"puzzle": PUZZLE}
    assert player.post("/api/rate", json=asked).json() == sudokit.to_record(sudokit.rate(PUZZLE))
    assert (
        player.get("/api/rate", params=asked | {"scale": "se"}).json()["er"] == sudokit.rate(PUZZLE, "se").er
    )
    assert player.post("/api/explain", json=asked).json() == sudokit.to_record(sudokit.explain(PUZZLE))
    wrong = asked | {"state": miswritten(PUZZLE, SOLUTION, 0)}
    assert player.post("/api/hint", json=wrong).json()["cells"] == [[1, 1]]
    assert (
        "is wrong"
        in player.get("/explain", params=wrong | {"view": "walkthrough"}, follow_redirects=True).text
    )


@pytest.mark.parametrize(
    "file",
    [
        "pm_hodoku.txt",
        "sukaku_729.txt",
        "sudocue_progress.sdx",
        "16_hex_0_to_F.txt",
        "url_sudokuwiki_s9b.txt",
    ],
)
def test_a_link_holds_the_whole_position(player, file):
    text = (FIXTURES / "inputs" / file).read_text(encoding="utf-8")
    link = player.post("/api/link", json={"puzzle": text}).json()["link"]
    assert read(link.partition("?")[2]) == sudokit.parse(text)
    assert "Where to look" in player.get(f"{link}&view=hint").raise_for_status().text


@pytest.mark.parametrize(
    "shape", [{"variant": "jigsaw", "size": 6}, {"box": (3, 2)}, {"variant": "diagonal"}]
)
def test_a_link_holds_the_shape(shape):
    (puzzle,) = sudokit.generate(seed=1, **shape)
    assert read(query_of(puzzle)) == puzzle


def test_a_visitors_text_stays_text(player):
    page = player.get("/explain", params={"puzzle": "</textarea><script>alert(1)</script>"})
    assert page.status_code == 422
    assert "<script>alert" not in page.text
    assert r"\u003c/textarea\u003e" in page.text


@pytest.mark.parametrize("technique", ["x-wing", "avoidable-rectangle-1", "cage-digit"])
def test_a_practice_position_holds_its_technique(player, technique):
    page = player.get(f"/practice/{technique}?seed=1").raise_for_status().text
    link = html.unescape(re.search(r'href="/explain\?([^"]+)&amp;view', page)[1])
    steps = sudokit.steps(read(link), technique=technique)
    cells = {str(9 * (row - 1) + column - 1) for step in steps for row, column, _ in step.eliminations}
    assert cells
    assert json.loads(re.search('id="data">(.*?)</script>', page)[1])["answers"].keys() == cells


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((path, 200) for path in ("/", "/explain", "/practice", "/leaderboard", "/docs")),
        *((path, 404) for path in ("/nothing", "/practice/nothing", "/redoc")),
        ("/leaderboard/nothing", 422),
    ],
)
def test_pages_load_only_from_the_site(player, path, status):
    page = player.get(path)
    assert (page.status_code, page.headers["Content-Type"]) == (status, "text/html; charset=utf-8")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert all(re.match("/(?!/)|#", link) for link in re.findall('(?:src|href)="(.*?)"', page.text))
