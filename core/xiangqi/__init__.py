"""The game of xiangqi: its board, its notations, its records and its rulings."""
