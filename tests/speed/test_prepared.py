"""The prepared statements do just what the ORM would."""

from datetime import UTC, datetime, time, timedelta

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import CharField, UUIDField

from accounts.models import Account
from games.models import Change, Game, Move, Seat
from ludo.site import prepared
from ludo.site.prepared import Given, Select
from tests.support.processes import ON_POSTGRES

THEN = datetime(2030, 1, 2, 3, 4, 5, 678, UTC)
ODD = "100% '%s' $1 \\ লুডু"


def fields(row):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}


@pytest.fixture
def game(db):
    account = Account.objects.create(
        username="player", display_name=ODD, quiet_from=time(22, 30), orders=["capture"]
    )
    game = Game.objects.create(creator=account, rules={ODD: 1.5}, turn_seconds=5, bank_seconds=0)
    game.seats.create(color="red", account=account, bank_left=timedelta(3, 4, 5), acted_at=THEN)
    game.seats.create(color="yellow")
    return game


def test_rows_are_read_as_the_orm_reads_them(game, django_assert_num_queries):
    select = Select(Seat.objects.filter(game=Given("id", UUIDField)).order_by("color"), "account")
    expected = list(game.seats.order_by("color").select_related("account"))
    for _ in range(5):  # The server prepares a statement once it has seen it a few times.
        with django_assert_num_queries(1):
            red, yellow = select(id=game.id)
            assert [fields(red), fields(yellow)] == [fields(seat) for seat in expected]
            assert (fields(red.account), yellow.account) == (fields(expected[0].account), None)
    assert red.acted_at.utcoffset() == timedelta(0)
    assert fields(Select(Game.objects.all()).first()) == fields(Game.objects.get())


def test_a_row_that_was_read_can_be_saved_by_the_orm(game):
    found = Select(Game.objects.all()).first()
    found.version = 7
    found.save()
    assert Game.objects.get().version == 7


def test_a_given_value_is_only_a_value(game):
    named = Account.objects.filter(display_name=Given("name", CharField), kind="person")
    assert Select(named).first(name=ODD) == game.creator
    assert Select(named).first(name="' OR ''='") is None


@pytest.mark.parametrize("position", [None, {"turn": None, ODD: [ODD]}])
def test_rows_are_written_as_the_orm_writes_them(game, position):
    changes = {"position": position, "deadline": THEN, "turn_left": timedelta(1, 2, 3)}
    changes |= {"waiting_on_id": game.creator_id, "timed_out": True, "first": None}
    for name, value in changes.items():
        setattr(game, name, value)
    entry = Move(game=game, version=3, actions=[{"roll": [6]}], events=[{"text": ODD}])
    prepared.write(prepared.update(game, list(changes)), prepared.insert(entry))

    assert fields(Game.objects.get()) == fields(game)
    assert Game.objects.filter(position__isnull=True).exists() == (position is None)
    saved = Move.objects.get()
    entry.id = saved.id
    assert fields(saved) == fields(entry)


def test_a_row_that_is_there_already_gets_only_the_fields_to_renew(game):
    both = {"game": game, "account": game.creator}
    Change.objects.create(**both, fresh=False, number=9, changed_at=THEN)
    again = Change(**both, changed_at=THEN + timedelta(1))
    prepared.write(prepared.insert(again, unique=["game_id", "account_id"], renew=["fresh"]))
    assert Change.objects.values_list("fresh", "number", "changed_at").get() == (True, 9, THEN)


def test_a_failed_write_raises_djangos_error_and_leaves_nothing(game):
    entry = Move(game=game, version=0, actions=[], events=[])
    game.version = 1
    writes = prepared.update(game, ["version"]), prepared.insert(entry, entry)
    with pytest.raises(IntegrityError), transaction.atomic():
        prepared.write(*writes)
    assert (Select(Game.objects.all()).first().version, Move.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
def test_statements_outlive_a_connection_and_a_full_store_of_cursors(game, monkeypatch):
    monkeypatch.setattr(prepared, "MOST_KEPT", 1)
    games, seats = Select(Game.objects.all()), Select(Seat.objects.all())
    for _ in range(2):
        for _ in range(4):
            assert (games(), len(seats())) == ([game], 2)
        if ON_POSTGRES:
            held = connection.cursor().execute("SELECT statement FROM pg_prepared_statements")
            assert [sql for (sql,) in held if sql.endswith('FROM "games_game"')]
        connection.close()
