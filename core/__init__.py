"""The adjudication core: pure rules, with no Discord, database, clock or wording."""
