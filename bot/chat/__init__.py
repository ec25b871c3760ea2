"""An event as chat text, in the current language. People's own text is escaped here."""
