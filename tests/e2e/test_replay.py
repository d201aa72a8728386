"""Many matches at once, with all that the API and the bots saw confirmed by a second implementation."""
import copy
import json

import harness
import replay


class Replay(harness.Case):
    def test_twenty_matches_at_once(self):
        server = self.serve()
        first_moves = []

        def choose_once_all_have_begun(turn):
            """Nobody moves until every match has its first turn out."""
            if len(first_moves) < 20:
                first_moves.append(turn)
                harness.wait_until(lambda: len(first_moves) >= 20, "twenty games at once")
            return turn["legal"][(turn["ply"] + turn["game"]) % len(turn["legal"])]

        bots = {f"队{n}": server.auto_bot(f"队{n}", choose=choose_once_all_have_begun) for n in range(40)}
        ids = [server.create_match(f"队{n}", f"队{n + 20}")["id"] for n in range(20)]
        matches = [server.wait_match(match) for match in ids]
        games = {game: server.get(f"/games/{game}") for match in matches for game in match["games"]}
        for match in matches:
            replay.check_match(match, [games[game] for game in match["games"]])
        for game in games.values():
            replay.check_einstein_game(game)
            readies = {side: next(sent for sent in bots[team].sent if sent["game"] == game["id"])
                       for side, team in game["players"].items()}
            placed = replay.Board.placed(readies["red"]["placement"], readies["blue"]["placement"])
            self.assertEqual(game["start"], str(placed))
            self.assertEqual(game["dice"]["nonces"],
                             {side: ready["nonce"] for side, ready in readies.items()})
        for bot in bots.values():
            bot.wait_for("end", match_over=True)
            replay.check_told(bot, games)
            for sent in (sent for sent in bot.sent if sent["type"] == "move"):
                self.assertEqual(games[sent["game"]]["moves"][sent["ply"] - 1]["move"], sent["move"])
        self.assertEqual(len({game["dice"]["seed"] for game in games.values()}), len(games))

    def test_the_replay_notices_a_forged_record(self):
        server = self.serve()
        server.auto_bot("Alpha"), server.auto_bot("Beta")
        match = server.wait_match(server.create_match("Alpha", "Beta", best_of=1)["id"])
        game = server.get(f"/games/{match['games'][0]}")
        for forge in (lambda game: game["moves"][0].update(die=game["moves"][0]["die"] % 6 + 1),
                      lambda game: game["moves"][0].update(move="a5e1"),
                      lambda game: game["moves"].pop(),
                      lambda game: game["dice"].update(seed="0" * 64),
                      lambda game: game.update(winner=replay.OTHER[game["winner"]])):
            forged = copy.deepcopy(game)
            forge(forged)
            self.assertRaises(AssertionError, replay.check_einstein_game, forged)
        self.assertRaises(AssertionError, replay.check_match, {**match, "score": match["score"][::-1]},
                          [game])

    def test_the_replay_agrees_with_the_reference_dice(self):
        for vector in json.loads(harness.reference("dice.json").read_text()):
            game, seed = vector["game"], vector["seed"]
            nonces = {"red": vector["red_nonce"], "blue": vector["blue_nonce"]}
            self.assertEqual(replay.commitment(game, seed), vector["commitment"])
            rolled = [replay.die(game, seed, nonces, ply + 1) for ply in range(len(vector["dice"]))]
            self.assertEqual(rolled, vector["dice"])
