"""The C++ example, built for Windows, plays a match under Wine. `./run windows` builds it and runs this."""
import harness

FOLDER = harness.ROOT / "build" / "windows"
WINE = {"WINEPREFIX": str(FOLDER / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}


class Windows(harness.Case):
    def test_a_match_across_a_restart_of_the_server(self):
        self.addCleanup(harness.run, "wineserver", "--kill", env=WINE, status=None)  # this prefix's only
        harness.run("wine", "wineboot", "--init", env=WINE, timeout=600)
        server = self.serve()
        match = server.create_match("视窗", "House")
        server.stop()
        bot = self.spawn("wine", FOLDER / "bot.exe",
                         env={**WINE, "ARBITER_SERVER": server.address, "ARBITER_TOKEN": server.token("视窗")})
        harness.wait_until(lambda: "Connection refused" in bot.log(), bot.log)
        server.start()
        server.auto_bot("House")
        harness.wait_until(lambda: ", now " in bot.log(), bot.log)
        server.restart()
        match = server.wait_match(match["id"])

        games = [server.get(f"/games/{game}") for game in match["games"]]
        self.assertLessEqual({game["reason"] for game in games}, {"corner", "captured_all"})
        nonces = {game["dice"]["nonces"][side] for game in games
                  for side, team in game["players"].items() if team == "视窗"}
        self.assertEqual([len(nonce) for nonce in nonces], [32] * len(games))
        server.bot("视窗")
        self.assertEqual(bot.wait(), 1)
        self.assertIn("(replaced)", bot.log())
        print("".join(f"# {line}\n" for line in bot.log().splitlines()), end="")
