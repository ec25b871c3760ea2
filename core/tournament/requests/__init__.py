"""What can be asked of an event. A request holds its own rule; `decide` is the way in."""
