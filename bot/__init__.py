"""The running bot and the command line. Importing this package does not import discord.py."""
