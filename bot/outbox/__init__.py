"""What the bot says unasked: the notice for each fact, their queue, and their delivery."""
