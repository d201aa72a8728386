"""The code in the README and in the protocol's manual, exactly as it stands there."""
import re
import sys

import harness
import replay


class Readme(harness.Case):
    def test_its_bot_plays_a_whole_match(self):
        readme = (harness.ROOT / "README.md").read_text(encoding="utf-8")
        code = re.search(r"(?s)```python\n(.*?)```", readme)
        self.assertLessEqual(code[1].count("\n"), 18)
        self.assertLessEqual(readme[:code.end()].count("\n"), 50, "on the first screen")
        script = self.folder() / "bot.py"
        script.write_text(code[1], encoding="utf-8")

        server = self.serve()
        for team in ("Alpha", "深蓝"):
            self.spawn(sys.executable, "-I", "-S", script, server.address, server.token(team))
        match = server.wait_match(server.create_match("Alpha", "深蓝")["id"])
        games = [server.get(f"/games/{game}") for game in match["games"]]
        replay.check_match(match, games)
        for game in games:
            replay.check_einstein_game(game)
        nonces = {nonce for game in games for nonce in game["dice"]["nonces"].values()} - {""}
        self.assertEqual(len(nonces), 2 * len(games))

    def test_the_dice_of_the_manual_are_the_servers(self):
        manual, code = (harness.ROOT / "docs" / "protocol.md").read_text(encoding="utf-8"), {}
        exec(re.search(r"(?s)```python\n(.*?)```", manual)[1], code)
        server = self.serve()
        server.auto_bot("Alpha"), server.auto_bot("Beta")
        [number] = server.wait_match(server.create_match("Alpha", "Beta", best_of=1)["id"])["games"]
        game = server.get(f"/games/{number}")
        seed, nonces = game["dice"]["seed"], game["dice"]["nonces"]
        self.assertEqual(code["commitment"](number, seed), game["dice"]["commitment"])
        for move in game["moves"]:
            self.assertEqual(code["die"](number, seed, nonces["red"], nonces["blue"], move["ply"]),
                             move["die"])
