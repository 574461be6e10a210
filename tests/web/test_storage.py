"""The store, on SQLite and on a real MariaDB."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, event, func, insert, select, text
from sqlalchemy.exc import IntegrityError

from sudokit import SudokitError
from sudokit.web.refusal import Refusal
from sudokit.web.storage.database import open_database
from sudokit.web.storage.store import Store
from sudokit.web.storage.tables import games, metadata, scores, wrong_digits
from support.site import DATABASES, PUZZLE, SOLUTION, Clock, at_once, empty_database, miswritten

DAY = 24 * 3600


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
    id = store.start("me", level, PUZZLE, SOLUTION).id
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
    stamp("1")


def test_both_spellings_of_the_url_reach_the_same_scores(store, url):
    scored(store, "Ada")
    again = open_database(url.replace("mariadb://", "mysql://"))
    assert [score.name for score in Store(again).leaderboard("easy")] == ["Ada"]
    again.dispose()


def test_the_top_ten_go_by_time_and_the_earlier_entry_wins_a_tie(store):
    times = [90, 30.9, 30.1, 200, 10, 80, 70, 60, 50, 40, 100, 300]
    entered = [scored(store, f"player {number}", seconds) for number, seconds in enumerate(times)]
    scored(store, "elsewhere", 6, "hard")
    best = store.leaderboard("easy")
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
    assert store.leaderboard("easy") == []
    assert store.finish(id, "me", SOLUTION, "Ada").seconds == store.leaderboard("easy")[0].seconds == 61


@pytest.mark.parametrize("name", ["O'Neil-- or 'a", "𠮷田 𐐔𐐯𐑅", "𠮷" * 40, "مریم", "Ærø"])
def test_names_come_back_as_they_went_in(store, name):
    scored(store, name)
    assert store.leaderboard("easy")[0].name == name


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
    (score,) = store.leaderboard("easy", "me")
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
    assert (store.puzzles_at_stake("me"), store.puzzles_at_stake("you")) == ([PUZZLE], [])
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
