-- For SQLite and PostgreSQL alike. Times are milliseconds of the service's uptime.

CREATE TABLE IF NOT EXISTS rooms (
    code    TEXT PRIMARY KEY,
    -- Rises by one with each change.
    version BIGINT NOT NULL,
    -- When the flag falls or, with no clock running, when the room expires.
    due     BIGINT NOT NULL,
    -- JSON, which names its own format.
    state   TEXT NOT NULL
);

CREATE INDEX IF NOT EXISTS rooms_by_due ON rooms (due);

CREATE TABLE IF NOT EXISTS instances (
    id     BIGINT PRIMARY KEY,
    uptime BIGINT NOT NULL
);
