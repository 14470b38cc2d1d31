"""The schema in PostgreSQL, and its upgrades."""

from stacko.errors import StoreError
from stacko.server.storage.postgres_link import PostgresLink, Session
from stacko.server.storage.sql import write_fact

SCHEMA_STEPS = (
    """
    CREATE TABLE stacko.tables (
        code text PRIMARY KEY, changed bigint NOT NULL, party bytea NOT NULL, snapshot bytea,
        expired boolean NOT NULL DEFAULT false,
        owner bigint, epoch bigint NOT NULL DEFAULT 0, wanted boolean NOT NULL DEFAULT false
    ) WITH (fillfactor = 70);
    CREATE INDEX ON stacko.tables (owner) WHERE owner IS NOT NULL;
    CREATE INDEX ON stacko.tables (code) WHERE expired;
    CREATE TABLE stacko.games (
        code text NOT NULL REFERENCES stacko.tables ON DELETE CASCADE, round bigint NOT NULL,
        opening bytea NOT NULL, crash bytea NOT NULL DEFAULT '',
        PRIMARY KEY (code, round)
    );
    CREATE TABLE stacko.moves (
        code text NOT NULL, round bigint NOT NULL, number integer NOT NULL, seat integer NOT NULL,
        move text NOT NULL, position text NOT NULL, motion bytea NOT NULL,
        stand_in boolean NOT NULL,
        PRIMARY KEY (code, round, number),
        FOREIGN KEY (code, round) REFERENCES stacko.games ON DELETE CASCADE
    );
    """,
    """
    -- With a default, since servers of the last release still write during a rolling upgrade.
    ALTER TABLE stacko.games ADD share text NOT NULL UNIQUE
        DEFAULT left(md5(gen_random_uuid()::text), 20);
    INSERT INTO stacko.facts VALUES ('id', left(md5(gen_random_uuid()::text), 12));
    -- Running time goes on from the last change, so that no table ages by the upgrade.
    INSERT INTO stacko.facts
    SELECT 'time', least(extract(epoch FROM now())::bigint, coalesce(max(changed), 0))
    FROM stacko.tables;
    """,
    """
    CREATE TABLE stacko.entries (
        player text COLLATE "C" NOT NULL, key text COLLATE "C" NOT NULL, rank bigint NOT NULL,
        value bytea NOT NULL,
        PRIMARY KEY (player, key)
    );
    CREATE INDEX ON stacko.entries (key);
    """,
)
"""Step n leads from schema n to n + 1. The JSON in it is the SQLite store's, with its format."""

_UPGRADE_LOCK = 0


def prepare(link: PostgresLink) -> None:
    """At the start: refuse a database that cannot be used, and upgrade one that can."""
    try:
        link.refuse_pooler()
        with link.transaction(write=True) as db:
            _upgrade(db)
    except StoreError as error:
        raise StoreError("bad_store", f"cannot keep games in PostgreSQL: {error.detail}") from None


def _upgrade(db: Session) -> None:
    db.execute("SELECT pg_advisory_xact_lock(?)", (_UPGRADE_LOCK,))
    if not db.execute("SELECT 1 FROM pg_namespace WHERE nspname = 'stacko'").fetchone():
        db.execute("CREATE SCHEMA stacko")
    db.execute(
        "CREATE TABLE IF NOT EXISTS stacko.facts (name text PRIMARY KEY, value text NOT NULL)"
    )
    found = db.execute("SELECT value FROM facts WHERE name = 'schema'").fetchone()
    if (version := int(found[0]) if found else 0) > len(SCHEMA_STEPS):
        raise StoreError(
            "bad_store", f"it is from a newer Stacko (schema {version}), and is untouched"
        )
    if 0 < version < len(SCHEMA_STEPS):
        # A step may rewrite every stored game.
        db.connection.patience = None
    for step in SCHEMA_STEPS[version:]:
        db.connection.execute(step)
    write_fact(db, "schema", str(len(SCHEMA_STEPS)))
