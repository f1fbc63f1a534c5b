"""The statements that every move or sweep makes, compiled once instead of at each call.

The ORM takes longer to build a simple query than the database takes to answer it. This is the only
module that builds a model's SQL itself, and import-linter limits who may use it. Everywhere else,
use the ORM.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

import orjson
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import NOT_PROVIDED, Expression, Field, Func, JSONField, Model, QuerySet
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Fields = list[Field[Any, Any]]


class Param(Expression):
    """In a `Select`, stands for the value that each call gives."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _CastColumn(Func):
    template = "%(expressions)s"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        """A prepared statement fails once a column's type is altered, unless it has a cast."""
        field: Any = self.output_field
        unsized = field.cast_db_type(connection).partition("(")[0]
        return self.as_sql(compiler, connection, template=f"%(expressions)s::{unsized}")


class Select(Generic[Row]):
    """A query set to call again and again. `related` is a foreign key to load with each row."""

    def __init__(self, rows: QuerySet[Row], related: str = "") -> None:
        self._model, self._names = rows.model, list(_fields(rows.model))
        self._key: Any = next((f for f in rows.model._meta.fields if f.name == related), None)
        self._related_names = list(_fields(self._key.related_model)) if self._key else []
        columns = [*self._names, *(f"{related}__{name}" for name in self._related_names)]
        self._query = rows.values_list(*map(_CastColumn, columns)).query

    @cached_property
    def _compiled(self) -> tuple[str, Any, Any]:
        compiler = self._query.clone().get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        columns = [column.get_source_expressions()[0] for column, _, _ in compiler.select]
        converters = [
            (index, convert, column)
            for index, (steps, column) in compiler.get_converters(columns).items()
            for convert in ([_read_json] if type(column.field) is JSONField else steps)
        ]
        return sql, params, converters

    def __call__(self, value: object) -> list[Row]:
        database, (sql, params, converters) = connections[DEFAULT_DB_ALIAS], self._compiled
        values = _filled(params, value, database)
        rows = [list(row) for row in _execute(database, sql, values).fetchall()]
        for row in rows:
            for index, convert, column in converters:
                row[index] = convert(row[index], column, database)
        return [self._load(row) for row in rows]

    def _load(self, values: list[Any]) -> Row:
        row = _instance(self._model, self._names, values)
        if self._key and getattr(row, self._key.attname) is not None:
            rest = values[len(self._names) :]
            related = _instance(self._key.related_model, self._related_names, rest)
            self._key.set_cached_value(row, related)
        return row


class AnyRows:
    """Which of several query sets have a row, in one statement. Order each by an index."""

    def __init__(self, rows: dict[str, QuerySet[Any]]) -> None:
        self._names, parts = list(rows), []
        self._params: list[Any] = []
        for each in rows.values():
            sql, params = each.values_list("pk")[:1].query.sql_with_params()
            parts.append(f"({sql}) IS NOT NULL")
            self._params += params
        self._sql = f"SELECT {', '.join(parts)}"

    def __call__(self, value: object) -> list[str]:
        database = connections[DEFAULT_DB_ALIAS]
        row = _execute(database, self._sql, _filled(self._params, value, database)).fetchone()
        return [name for name, found in zip(self._names, row, strict=True) if found]


def _filled(params: Sequence[Any], value: object, database: Any) -> list[Any]:
    return [
        each.output_field.get_db_prep_value(value, database) if type(each) is Param else each
        for each in params
    ]


def _read_json(text: str | None, *_: object) -> Any:
    return None if text is None else orjson.loads(text)


def _instance(model: type[Row], names: list[str], values: list[Any]) -> Row:
    """Made as unpickling makes one, because the constructor takes several times as long."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    vars(row).update(zip(names, values, strict=False), _state=state)
    return row


class Write(NamedTuple):
    """A statement for `save`."""

    sql: str
    values: list[Any]


def insert(
    rows: Sequence[Model], unique_fields: Sequence[str] = (), update_fields: Sequence[str] = ()
) -> list[Write]:
    """As `bulk_create`, with `update_conflicts` if there are `unique_fields`. It returns no ids."""
    if not rows:
        return []
    meta = rows[0]._meta
    fields = [field for field in _fields(type(rows[0])).values() if field is not meta.auto_field]
    column = {field.name: f'"{field.column}"' for field in fields}
    slots = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    sql = f'INSERT INTO "{meta.db_table}" ({", ".join(column.values())}) VALUES {slots}'
    if unique_fields:
        key = ", ".join(column[name] for name in unique_fields)
        changes = ", ".join(f"{column[name]} = excluded.{column[name]}" for name in update_fields)
        sql += f" ON CONFLICT ({key}) DO UPDATE SET {changes}"
    return [Write(sql, _values(rows, fields, adding=True))]


def update(row: Model, attnames: Sequence[str]) -> list[Write]:
    """As `row.save(update_fields=attnames)`, but it saves the `auto_now` fields too."""
    sql, fields = _update_sql(type(row), tuple(attnames))
    return [Write(sql, _values([row], fields, adding=False))]


@cache
def _update_sql(model: type[Model], attnames: tuple[str, ...]) -> tuple[str, Fields]:
    meta, known = model._meta, _fields(model)
    stamped = [name for name, field in known.items() if getattr(field, "auto_now", False)]
    fields = [known[name] for name in dict.fromkeys([*attnames, *stamped])]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s'
    return sql, [*fields, meta.pk]


def save(writes: Sequence[Write]) -> None:
    """Makes these writes, which must not depend on each other. On PostgreSQL, in one round trip."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql" and len(writes) > 1:
        parts = ", ".join(f"write{n} AS ({write.sql})" for n, write in enumerate(writes))
        writes = [Write(f"WITH {parts} SELECT", [v for write in writes for v in write.values])]
    for write in writes:
        _execute(database, *write)


def _execute(database: Any, sql: str, values: list[Any]) -> Any:
    if database.vendor == "postgresql":
        return database.execute_prepared(sql, values)
    return database.cursor().execute(sql, values)


def _values(rows: Sequence[Model], fields: Fields, adding: bool) -> list[Any]:
    database, values = connections[DEFAULT_DB_ALIAS], []
    plain = _plain_fields(type(rows[0])) if database.vendor == "postgresql" else ()
    for row in rows:
        for field in fields:
            if field.attname in plain:
                values.append(vars(row)[field.attname])
            elif (value := field.pre_save(row, adding)) is not None and type(field) is JSONField:
                values.append(orjson.dumps(value).decode())
            else:
                values.append(field.get_db_prep_save(value, database))
    return values


@cache
def _plain_fields(model: type[Model]) -> set[str]:
    """Those whose values psycopg takes as they are. A subclass may convert, so it is not one."""
    plain = {models.BooleanField, models.CharField, models.DurationField, models.UUIDField}
    plain |= {models.IntegerField, models.BigIntegerField, models.BigAutoField}
    fields = _fields(model).items()
    return {name for name, field in fields if type(getattr(field, "target_field", field)) in plain}


@cache
def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = {field.attname: field for field in model._meta.concrete_fields}
    for field in fields.values():
        if field.generated or field.db_default is not NOT_PROVIDED:
            raise TypeError(f"The database fills in {field}, so its model needs the ORM.")
    return fields
