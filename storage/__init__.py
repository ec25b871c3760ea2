"""The SQLite file: journals, the outbox and members' settings."""
