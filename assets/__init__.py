"""Files that ship with the bot: translations, presets and templates."""
