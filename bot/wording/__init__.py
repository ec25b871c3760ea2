"""The core's values as sentences in the current language. Everything here is plain text."""
