"""The statements that every move makes, compiled once. The only SQL that is written by hand.

The ORM takes several times longer to build a simple query than the database takes to answer it.
Everything here is derived from the models, so a new field needs no change.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

import orjson
import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)

MOST_KEPT = 100  # Statements, for each connection.
# psycopg's own, which is in C; Django's is in Python.
_READ_TIME: Any = psycopg.adapters.get_loader(
    psycopg.adapters.types["timestamptz"].oid, psycopg.pq.Format.TEXT
)


class Statement(NamedTuple):
    sql: str
    values: list[Any]


def _run(database: Any, sql: str, values: list[Any]) -> list[Any]:
    if database.vendor == "postgresql":
        cursor, sql = _kept_cursor(database, sql)
    else:
        cursor = database.cursor()
    cursor.execute(sql, values)
    return cursor.fetchall() if sql.startswith("SELECT") else []


def _kept_cursor(database: Any, sql: str) -> tuple[Any, str]:
    """The statement's own cursor, which remembers its types while the server remembers its plan.

    It goes with the connection. The SQL that comes with it has PostgreSQL's $1, $2 for %s.
    """
    database.close_if_health_check_failed()
    database.ensure_connection()
    link = database.connection
    kept = vars(link).setdefault("kept_cursors", {})
    if sql not in kept:
        if len(kept) >= MOST_KEPT:
            kept.clear()
        link.prepare_threshold = 2  # The ORM's own cursors never prepare.
        with database.wrap_database_errors:
            cursor = psycopg.RawCursor(link)
        cursor.adapters.register_loader("timestamptz", _READ_TIME)
        kept[sql] = cursor, sql % tuple(f"${n + 1}" for n in range(sql.count("%s")))
    cursor, sql = kept[sql]
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    return wrap(cursor), sql


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


class Given(Expression):
    """In a `Select`, stands for the value that each call gives under this name."""

    def __init__(self, name: str, kind: "type[Field[Any, Any]]") -> None:
        super().__init__(kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Select(Generic[Row]):
    """A query set to call again and again. `related` is a foreign key to load with each row."""

    def __init__(self, rows: QuerySet[Row], related: str = "") -> None:
        self._model, self._names = rows.model, list(_fields(rows.model))
        self._key: Any = rows.model._meta.get_field(related) if related else None
        self._related_names = list(_fields(self._key.related_model)) if self._key else []
        columns = [*self._names, *(f"{related}__{name}" for name in self._related_names)]
        self._query = rows.values_list(*columns).query
        self._compiled: tuple[str, Sequence[Any], list[Any]] | None = None

    def __call__(self, **given: Any) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        sql, slots, converters = self._compiled = self._compiled or self._compile(database)
        values = [
            slot.output_field.get_db_prep_value(given[slot.name], database)
            if isinstance(slot, Given)
            else slot
            for slot in slots
        ]
        found = []
        for row in map(list, _run(database, sql, values)):
            for index, convert, column in converters:
                row[index] = convert(row[index], column, database)
            found.append(self._load(iter(row)))
        return found

    def first(self, **given: Any) -> Row | None:
        return next(iter(self(**given)), None)

    def _compile(self, database: Any) -> tuple[str, Sequence[Any], list[Any]]:
        compiler = self._query.clone().get_compiler(connection=database)
        sql, slots = compiler.as_sql()
        by_column = compiler.get_converters([column for column, _, _ in compiler.select])
        converters = [
            (index, convert, column)
            for index, (steps, column) in by_column.items()
            for convert in ([_read_json] if isinstance(column.field, JSONField) else steps)
        ]
        return sql, slots, converters

    def _load(self, values: Iterator[Any]) -> Row:
        row = _instance(self._model, self._names, values)
        if self._key and getattr(row, self._key.attname) is not None:
            other = _instance(self._key.related_model, self._related_names, values)
            self._key.set_cached_value(row, other)
        return row


def _read_json(text: str | None, *_: object) -> Any:
    return None if text is None else orjson.loads(text)


def _instance(model: type[Row], names: list[str], values: Iterator[Any]) -> Row:
    """Made as unpickling makes one: the constructor would set each field by its descriptor."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(row).update(zip(names, values, strict=False), _state=state)
    return row


def _column(model: type[Model], name: str) -> str:
    return f'"{_fields(model)[name].column}"'


def _stored(field: "Field[Any, Any]", value: Any, database: Any) -> Any:
    if isinstance(field, JSONField) and value is not None:
        return orjson.dumps(value).decode()
    return field.get_db_prep_save(value, database)


def _values(rows: Sequence[Model], names: Sequence[str]) -> list[Any]:
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(type(rows[0]))
    return [_stored(fields[name], getattr(row, name), database) for row in rows for name in names]


def insert(*rows: Model, unique: Sequence[str] = (), renew: Sequence[str] = ()) -> Statement:
    """Where a row with the same `unique` fields is there already, it gets the `renew` fields."""
    model = type(rows[0])
    names = [name for name, field in _fields(model).items() if field is not model._meta.auto_field]
    columns = ", ".join(_column(model, name) for name in names)
    slots = ", ".join([f"({', '.join(['%s'] * len(names))})"] * len(rows))
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {slots}'
    if unique:
        key = ", ".join(_column(model, name) for name in unique)
        news = ", ".join(f"{_column(model, n)} = excluded.{_column(model, n)}" for n in renew)
        sql += f" ON CONFLICT ({key}) DO UPDATE SET {news}"
    return Statement(sql, _values(rows, names))


def update(row: Model, names: Sequence[str]) -> Statement:
    model, key = type(row), row._meta.pk.attname
    news = ", ".join(f"{_column(model, name)} = %s" for name in names)
    sql = f'UPDATE "{model._meta.db_table}" SET {news} WHERE {_column(model, key)} = %s'
    return Statement(sql, _values([row], [*names, key]))


def write(*statements: Statement) -> None:
    """In one round trip on PostgreSQL, so none may depend on another. Call it in a transaction."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and len(statements) > 1:
        *others, last = (sql for sql, _ in statements)
        steps = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(others))
        values = [value for _, each in statements for value in each]
        statements = (Statement(f"WITH {steps} {last}", values),)
    for sql, values in statements:
        _run(database, sql, values)
