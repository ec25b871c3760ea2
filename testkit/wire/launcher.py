"""`python -m testkit.wire.launcher PORT` is `caipan run`, with Discord's addresses on loopback.

It has no way to the playing sites, whatever the environment says.
"""

import os
import sys

if __name__ == "__main__":  # worker processes import this module again
    import discord
    import yarl

    from bot.cli import main

    host = f"127.0.0.1:{int(sys.argv[1])}"
    discord.http.Route.BASE = f"http://{host}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/gateway")
    discord.Asset.BASE = f"http://{host}/cdn"
    os.environ["CAIPAN_FETCH_LINKS"] = "false"
    sys.argv[1:] = ["run"]
    main()
