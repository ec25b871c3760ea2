"""Languages, and the core's values as plain sentences, for chat and command line alike."""
