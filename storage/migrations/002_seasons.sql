-- Events are numbered within their server. Those that were shown by their id keep it.
ALTER TABLE journals ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE journals SET number = id WHERE kind = 'event';

-- The next three tables are derived from the journals of finished events. Deleting a summary
-- deletes the rest, and the bot then derives it again. `seq` is the last line that it reflects.
-- `turn` sorts events in the order in which they are rated.
CREATE TABLE summaries (
    journal INTEGER PRIMARY KEY REFERENCES journals ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    turn TEXT NOT NULL,
    name TEXT NOT NULL,
    players INTEGER NOT NULL,
    rated INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX summaries_in_turn ON summaries (guild, game, turn);

-- A player's event, and their rating after it if they played a game.
CREATE TABLE placings (
    journal INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    account INTEGER,
    name TEXT NOT NULL,
    region TEXT NOT NULL,
    place INTEGER,
    points REAL NOT NULL,
    title TEXT,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    turn TEXT NOT NULL,
    rating REAL,
    deviation REAL,
    volatility REAL,
    PRIMARY KEY (journal, entry)
) WITHOUT ROWID;
CREATE INDEX placings_by_player ON placings (guild, account, game, turn, rating);

-- Each played game twice, once from each side.
CREATE TABLE meetings (
    journal INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    number INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (journal, entry, number)
) WITHOUT ROWID;
