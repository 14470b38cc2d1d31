"""The steps from each format of the SQLite file to the next. A released step never changes."""

SQLITE_STEPS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, changed INTEGER NOT NULL, party BLOB NOT NULL, snapshot BLOB
    );
    CREATE TABLE games (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, round INTEGER NOT NULL,
        opening BLOB NOT NULL, crash BLOB NOT NULL DEFAULT x'',
        PRIMARY KEY (code, round)
    );
    CREATE TABLE moves (
        code TEXT NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
        seat INTEGER NOT NULL, move TEXT NOT NULL, position TEXT NOT NULL, motion BLOB NOT NULL,
        PRIMARY KEY (code, round, number),
        FOREIGN KEY (code, round) REFERENCES games ON DELETE CASCADE
    );
    """,
    # With a default that is not null, adding a column would make SQLite check every row.
    """
    ALTER TABLE moves ADD COLUMN stand_in INTEGER;
    CREATE TABLE expired (code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
    CREATE TABLE probe (id INTEGER PRIMARY KEY, noise BLOB);
    -- A rematch on the tower of the day was stored as opening from the fall before it.
    UPDATE games SET opening = (
        SELECT json_set(
            CAST(games.opening AS TEXT),
            '$.position', json_extract(CAST(earlier.opening AS TEXT), '$.position'),
            '$.poses', json_extract(CAST(earlier.opening AS TEXT), '$.poses')
        )
        FROM games AS earlier WHERE earlier.code = games.code AND earlier.round < games.round
        AND NOT instr(CAST(earlier.opening AS TEXT), ' fallen","poses"')
        ORDER BY earlier.round DESC LIMIT 1
    ) WHERE round > 1 AND instr(CAST(opening AS TEXT), ' fallen","poses"');
    """,
    "",  # Only the JSON changes.
    "",
    "",
    """
    ALTER TABLE tables ADD COLUMN expired INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET expired = 1 WHERE code IN expired;
    DROP TABLE expired;
    DROP TABLE probe;
    ALTER TABLE games ADD COLUMN share TEXT;
    UPDATE games SET share = lower(hex(randomblob(10)));
    CREATE UNIQUE INDEX games_by_share ON games (share);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    INSERT INTO facts VALUES ('id', lower(hex(randomblob(6))));
    -- Running time goes on from the last change, so that no table ages by the upgrade.
    INSERT INTO facts
    SELECT 'time', min(CAST(strftime('%s') AS INTEGER), coalesce(max(changed), 0)) FROM tables;
    """,
    """
    CREATE TABLE entries (
        player TEXT NOT NULL, key TEXT NOT NULL, rank INTEGER NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (player, key)
    ) WITHOUT ROWID;
    CREATE INDEX entries_by_key ON entries (key);
    """,
    "",
    "",
)
"""Step n leads from format n to format n + 1. An empty file is format 0."""
VERSION = len(SQLITE_STEPS)
