-- For SQLite and PostgreSQL alike. The games' clock passes no instance's lease.

CREATE TABLE leases (
    instance BIGINT PRIMARY KEY,
    -- The uptime up to which this instance answers for its players' turns.
    until    BIGINT NOT NULL,
    -- Rises with each beat, to show life while the clock stands.
    beats    BIGINT NOT NULL
);
