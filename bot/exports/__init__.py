"""An event as files: the bulletin, the games, TRF and spreadsheets."""
