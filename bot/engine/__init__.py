"""Runs the journals: the write path, alarms, uptime and workers. It knows nothing of Discord."""
