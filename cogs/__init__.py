"""The chat commands, a cog a subject."""
