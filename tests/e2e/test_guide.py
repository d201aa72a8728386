"""The teams' guide, followed to the letter from an empty folder, with each library's download."""
import os
import re
import shutil
import signal

import harness
import replay

TOKEN = "7KQ2-M9XD-4TRB-W1ZH-C6VE"


def instructions(name):
    """The blocks of commands, and the command that runs the example in each download."""
    text = (harness.ROOT / "docs" / name).read_text(encoding="utf-8")
    return re.findall(r"(?s)```sh\n(.*?)```", text), dict(re.findall(r"\| `(\S+\.zip)` \| `(.*)` \|", text))


class Guide(harness.Case):
    def test_both_languages_give_the_same_commands(self):
        self.assertEqual(instructions("teams.zh.md"), instructions("teams.md"))

    def shell(self, server, file, *blocks):
        script = "".join(blocks).replace("192.168.1.10:7420", server.address)
        script = script.replace(TOKEN, server.token(file))
        script = script.replace("http://192.168.1.10:7421", server.url).replace("arbiter-python.zip", file)
        return "sh", "-ec", "export no_proxy='*'\n" + script

    def test_each_example_plays_a_match_across_a_restart(self):
        (download, variables, challenge, transcript), examples = instructions("teams.md")
        self.assertEqual(len(examples), 5)
        if missing := [tool for tool in ("curl", "unzip", "javac", "mcs", "g++") if not shutil.which(tool)]:
            self.skipTest(f"there is no {missing[0]}")
        server, bots = self.serve(), {}
        for file, command in examples.items():
            bots[file] = self.spawn(*self.shell(server, file, download, variables, command),
                                    cwd=self.folder(), start_new_session=True)
            self.addCleanup(os.killpg, bots[file].pid, signal.SIGTERM)
        harness.wait_until(lambda: all(team["online"] for team in server.items("/teams")),
                           lambda: [bot.log() for bot in bots.values()], timeout=5 * harness.PATIENCE)

        # Each opponent holds its second turn back, so that every game is under way at the restart.
        restarted = []
        rivals = [server.auto_bot(f"rival of {file}", choose=lambda turn: turn["legal"][0]
                                  if restarted or turn["ply"] < 3 else None) for file in examples]
        matches = [server.create_match(file, f"rival of {file}", best_of=3, clock_ms=60000)["id"]
                   for file in examples]
        for rival in rivals:
            rival.wait_for("turn", 2)
        restarted.append(server.kill())
        server.start()
        for match in matches:
            games = [server.get(f"/games/{game}") for game in server.wait_match(match)["games"]]
            self.assertEqual([note["kind"] for note in games[0]["clock_notes"]].count("restart"), 1)
            for game in games:
                self.assertIn(game["reason"], ("corner", "captured_all"))
                self.assertEqual([len(nonce) for side, nonce in game["dice"]["nonces"].items()
                                  if game["players"][side] in examples], [32])
                replay.check_einstein_game(game)
        for bot in bots.values():
            self.assertNotIn("organiser", bot.log())

        file = next(iter(examples))
        harness.run(*self.shell(server, file, variables, challenge))
        practice = server.wait_match(matches[-1] + 1)
        self.assert_fields(practice, a=file, b="arbiter-bot greedy", reason="played")
        self.assertIn('"items":[]', harness.run(*self.shell(server, file, variables, transcript)).stdout)
