"""The store, on SQLite and on a real MariaDB."""

from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, event, func, insert, select, text
from sqlalchemy.exc import IntegrityError

from sudokit import Puzzle, SudokitError
from sudokit.web.kinds import Contest
from sudokit.web.refusal import Refusal
from sudokit.web.storage.database import open_database
from sudokit.web.storage.store import Store
from sudokit.web.storage.tables import games, metadata, receipts, scores, wrong_digits
from support.site import DATABASES, PUZZLE, SOLUTION, Clock, at_once, empty_database, miswritten

DAY = 24 * 3600
EASY = Contest("classic", "easy")


@pytest.fixture(scope="module", params=DATABASES)
def url(request, tmp_path_factory):
    with empty_database(request.param, tmp_path_factory.mktemp("store")) as url:
        yield url


@pytest.fixture
def store(url):
    engine = open_database(url)
    with engine.begin() as connection:
        connection.execute(delete(games))
    yield Store(engine, Clock())
    engine.dispose()


def started(store, seconds=60, level="easy"):
    id = store.start("me", Contest("classic", level), PUZZLE, SOLUTION).id
    store.clock.now += seconds
    return id


def scored(store, name, seconds=60, level="easy"):
    return store.finish(started(store, seconds, level), "me", SOLUTION, name)


def status_of(action, *arguments):
    try:
        action(*arguments)
    except Refusal as refusal:
        return refusal.status
    return 200


def count(store, table):
    with store.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_migrations_lead_to_the_schema_in_use(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_newer_schema_is_refused(store, url):
    def stamp(version):
        with store.engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = :v"), {"v": version})

    stamp("99")
    with pytest.raises(SudokitError, match="newer Sudokit"):
        open_database(url)
    stamp("2")


def test_both_spellings_of_the_url_reach_the_same_scores(store, url):
    scored(store, "Ada")
    again = open_database(url.replace("mariadb://", "mysql://"))
    assert [score.name for score in Store(again).leaderboard(EASY)[0]] == ["Ada"]
    again.dispose()


def test_the_top_ten_go_by_time_and_the_earlier_entry_wins_a_tie(store):
    times = [90, 30.9, 30.1, 200, 10, 80, 70, 60, 50, 40, 100, 300]
    entered = [scored(store, f"player {number}", seconds) for number, seconds in enumerate(times)]
    scored(store, "elsewhere", 6, "hard")
    best = store.leaderboard(EASY)[0]
    assert [int(score.name.split()[1]) for score in best] == [4, 1, 2, 9, 8, 7, 6, 5, 0, 10]
    assert [score.rank for score in best] == list(range(1, 11))
    assert [game.rank for game in entered] == [1, 1, 2, 4, 1, 4, 4, 4, 4, 4, 10, 12]
    assert [store.game(game.id, "me").rank for game in entered[:3]] == [9, 2, 3]


@pytest.mark.parametrize(("seconds", "ranked"), [(4.9, False), (5, True), (7200, True), (7201, False)])
def test_only_some_times_are_ranked(store, seconds, ranked):
    game = scored(store, "Ada", seconds)
    assert (game.status, game.ranked, count(store, scores)) == ("solved", ranked, ranked)


def test_the_clock_stops_before_the_name_is_typed(store):
    id = started(store, 61)
    assert store.finish(id, "me", SOLUTION).rank == 1
    store.clock.now += 500
    assert store.leaderboard(EASY)[0] == []
    assert store.finish(id, "me", SOLUTION, "Ada").seconds == store.leaderboard(EASY)[0][0].seconds == 61


@pytest.mark.parametrize("name", ["O'Neil-- or 'a", "𠮷田 𐐔𐐯𐑅", "𠮷" * 40, "مریم", "Ærø"])
def test_names_come_back_as_they_went_in(store, name):
    scored(store, name)
    assert store.leaderboard(EASY)[0][0].name == name


def test_of_racing_scores_one_is_kept(store):
    id = started(store)
    assert sorted(at_once(8, lambda: status_of(store.finish, id, "me", SOLUTION, "Ada"))) == [200] + [409] * 7
    assert count(store, scores) == 1
    with pytest.raises(IntegrityError), store.engine.begin() as connection:
        connection.execute(insert(scores).values(game_id=id, level="easy", name="Bo", seconds=9, entered=0))


def test_of_racing_hints_three_are_given(store):
    id = started(store)
    assert sorted(at_once(8, lambda: status_of(store.spend_hint, id, "me", PUZZLE))) == [200] * 3 + [409] * 5
    assert store.game(id, "me").hints == 3


def test_each_wrong_digit_counts_once_also_in_a_race(store):
    id, grid = started(store), miswritten(PUZZLE, SOLUTION, 0)
    at_once(6, lambda: store.check(id, "me", grid))
    assert store.game(id, "me").mistakes == 1
    store.check(id, "me", miswritten(PUZZLE, SOLUTION, 0, by=2))
    store.spend_hint(id, "me", miswritten(grid, SOLUTION, 1))
    store.finish(id, "me", SOLUTION, "Ada")
    (score,) = store.leaderboard(EASY, "me")[0]
    assert (score.mistakes, score.checks, score.hints, score.mine) == (3, 7, 1, True)


def test_a_refusal_writes_nothing(store):
    def rows():
        with store.engine.connect() as connection:
            return [connection.execute(select(table)).all() for table in metadata.sorted_tables]

    id = started(store)
    before = rows()
    assert status_of(store.finish, id, "me", PUZZLE, "Ada") == 422
    assert status_of(store.finish, id, "me", miswritten(SOLUTION, SOLUTION, 0), "Ada") == 422
    assert status_of(store.check, id, "me", "." * 81) == 422
    assert status_of(store.finish, id, "you", SOLUTION, "Ada") == 403
    assert status_of(store.delete, id, "you") == 403
    assert status_of(store.give_up, "nothing", "me") == 404
    assert rows() == before


def test_a_score_waits_for_the_disk_in_sqlite(tmp_path):
    store = Store(open_database(f"sqlite:///{tmp_path / 'site.db'}"), Clock())
    modes = []
    event.listen(store.engine, "commit", lambda at: modes.append(at.scalar(text("PRAGMA synchronous"))))
    scored(store, "Ada")
    store.engine.dispose()
    normal, full = 1, 2
    assert modes == [normal, full]


def test_a_game_that_was_given_up_gets_no_score(store):
    id = started(store)
    assert store.is_at_stake(SOLUTION)
    assert (store.puzzles_at_stake("me"), store.puzzles_at_stake("you")) == ([Puzzle(PUZZLE)], [])
    store.give_up(id, "me")
    assert not store.is_at_stake(SOLUTION)
    assert status_of(store.finish, id, "me", SOLUTION, "Ada") == 409


def test_a_score_goes_with_its_game(store):
    scored(store, "Bo")
    id = started(store)
    store.check(id, "me", miswritten(PUZZLE, SOLUTION, 0))
    store.finish(id, "me", SOLUTION, "Ada")
    store.delete(id, "me")
    assert [count(store, table) for table in (games, scores, wrong_digits)] == [1, 1, 0]


def test_abandoned_games_expire_and_scored_ones_stay(store):
    kept, abandoned, resumed = scored(store, "Ada").id, started(store), started(store, 6 * DAY)
    store.resume(resumed, "me")
    store.clock.now += 2 * DAY
    assert not store.is_at_stake(SOLUTION)
    assert [store.expire(7 * DAY), store.expire(7 * DAY)] == [1, 0]
    assert [status_of(store.game, id, "me") for id in (kept, abandoned, resumed)] == [200, 404, 200]


@pytest.mark.parametrize(
    ("checked_at", "waited", "seconds"), [(None, 16, 984), (990, 16, 990), (None, 999, 400), (None, 0, 1000)]
)
def test_a_wait_is_taken_off_as_far_as_it_can_be_true(store, checked_at, waited, seconds):
    id = started(store, checked_at or 0)
    if checked_at:
        store.check(id, "me", PUZZLE)
    store.clock.now += 1000 - (checked_at or 0)
    assert store.finish(id, "me", SOLUTION, waited=1000 * waited).seconds == seconds
    assert store.finish(id, "me", SOLUTION, "Ada", waited=10**9).seconds == seconds


def test_a_repeated_request_is_counted_once_also_in_a_race(store):
    id = started(store)
    for receipt in "abc":
        at_once(4, partial(store.spend_hint, id, "me", PUZZLE, receipt))
    at_once(4, partial(store.check, id, "me", PUZZLE, "d"))
    game = store.game_to_hint(id, "me", "c")
    assert (game.hints, game.checks, status_of(store.game_to_hint, id, "me", "e")) == (3, 1, 409)
    store.finish(id, "me", SOLUTION)
    assert count(store, receipts) == 0


def test_a_day_has_one_puzzle_and_a_browser_one_game_of_it(store):
    contest = Contest("daily", "medium", store.today())
    store.offer_daily(contest.day, PUZZLE, SOLUTION)
    store.offer_daily(contest.day, "a later offer", "")
    (id,) = set(at_once(6, lambda: store.start_daily("me", contest).id))
    other = store.start_daily("you", contest)
    assert (other.id != id, other.text, count(store, games)) == (True, PUZZLE, 2)


def test_a_puzzle_may_be_of_any_length(store):
    text = PUZZLE + " " * 5000 + "variant=diagonal"
    assert store.game(store.start("me", EASY, text, SOLUTION).id, "me").text == text


def test_a_player_finds_their_best_and_latest_below_the_top_ten(store):
    for seconds in range(10, 22):
        id = store.start("you", EASY, PUZZLE, SOLUTION).id
        store.clock.now += seconds
        store.finish(id, "you", SOLUTION, "Bo")
    for seconds in (30, 50, 40):
        scored(store, "Ada", seconds)
    best, own = store.leaderboard(EASY, "me")
    assert (len(best), [(score.rank, score.seconds) for score in own]) == (10, [(13, 30), (14, 40)])
