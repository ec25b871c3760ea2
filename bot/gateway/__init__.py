"""Discord itself: posts and their markup, the pacing of requests, and the liveness probe."""
