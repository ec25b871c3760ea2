"""An event: its regulations, its facts, the state they fold into, and what is decided next."""
