CREATE INDEX placings_by_name ON placings (guild, name COLLATE NOCASE, account);
