-- A journal is an event's or a server's append-only list of facts. Closed ones are not loaded
-- at start-up; `title` names them until they are.
CREATE TABLE journals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild INTEGER NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    closed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX journals_by_guild ON journals (guild);

CREATE TABLE lines (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at TEXT NOT NULL,
    kind TEXT NOT NULL,
    fact TEXT NOT NULL,
    PRIMARY KEY (journal, seq)
) WITHOUT ROWID;

CREATE TRIGGER lines_are_final BEFORE UPDATE ON lines
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;

CREATE TRIGGER lines_are_not_replaced BEFORE INSERT ON lines
WHEN EXISTS (SELECT 1 FROM lines WHERE journal = NEW.journal AND seq = NEW.seq)
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;

-- Lines go only with their whole journal, when a server is erased.
CREATE TRIGGER lines_are_kept BEFORE DELETE ON lines
WHEN EXISTS (SELECT 1 FROM journals WHERE id = OLD.journal)
BEGIN
    SELECT RAISE(ABORT, 'a journal is append-only');
END;

-- The names, chat ids and free text of a line, which holds their slot numbers instead.
-- Slot 0 is who acted. Deleting an owner's rows erases them and leaves the results whole.
CREATE TABLE private (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    owner INTEGER,
    value NOT NULL,
    PRIMARY KEY (journal, seq, slot)
) WITHOUT ROWID;

-- Records and screenshots exactly as they arrived.
CREATE TABLE originals (
    id INTEGER PRIMARY KEY,
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    owner INTEGER,
    filename TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX originals_by_line ON originals (journal, seq);

-- Notices still to be sent. The attempt is written before each message goes out, so that after
-- a crash it can be looked for in the channel.
CREATE TABLE outbox (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    place TEXT NOT NULL,
    priority INTEGER NOT NULL,
    parts_sent INTEGER NOT NULL DEFAULT 0,
    attempt TEXT,
    PRIMARY KEY (journal, seq, place)
) WITHOUT ROWID;

-- Where a place is in Discord, and the last message that the outbox sent there.
CREATE TABLE places (
    journal INTEGER NOT NULL REFERENCES journals ON DELETE CASCADE,
    place TEXT NOT NULL,
    channel INTEGER NOT NULL,
    last_message INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (journal, place)
) WITHOUT ROWID;
CREATE INDEX places_by_channel ON places (channel);

CREATE TABLE members (
    account INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);

CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
