"""People's play over HTTP: seats, take-backs, offers, limits, and that none of it touches a contest."""
import time

import harness
from spectator import Spectator

MATE_IN_ONE = "3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1"


class Seat:
    """Whoever holds one secret, or none."""

    def __init__(self, server, path, secret):
        self.server, self.path, self.secret = server, path, secret

    def look(self):
        return self.server.get(self.path, self.secret)

    def do(self, action, status=200, **fields):
        game = self.look()["game"] or {}
        body = {"action": action, "game": game.get("id"), **fields}
        return self.server.post(self.path, body, self.secret, status)

    def turn(self):
        """The game and its last frame, once it is this seat's move."""
        def ask():
            shown = self.look()
            game = shown["game"]
            frame = game and game["initial"] and [game["initial"], *game["moves"]][-1]
            mine = [shown["match"][party] for party in shown["you"]]
            return frame and game["players"][frame["next"]["side"]] in mine and (game, frame)
        return harness.wait_until(ask, "a turn")

    def move(self, move=None, pick=0, status=200):
        game, frame = self.turn()
        return self.do("move", status, ply=len(game["moves"]) + 1, move=move or frame["next"]["legal"][pick])


class People(harness.Case):
    def setUp(self):
        self.server = self.serve()

    def open(self, **wish):
        self.opened = self.server.post("/play", wish, None, 201)
        return Seat(self.server, f"/play/{self.opened['id']}", self.opened["secret"])

    def refuse(self, status, **wish):
        return self.server.post("/play", wish, None, status)["error"]["message"]

    def at_one_screen(self, **wish):
        seat = self.open(**wish)
        seat.do("ready", nonce="ab"), seat.do("ready", nonce="cd")
        return seat

    def by_link(self, **wish):
        host = self.open(b="friend", **wish)
        guest = Seat(self.server, host.path, self.opened["invitation"])
        guest.secret = guest.do("join")["secret"]
        host.do("ready"), guest.do("ready")
        return host, guest

    def verify(self):
        self.server.command("verify")
        harness.run(harness.ARBITER, "verify", "--url", self.server.url)


class Casual(People):
    def test_a_take_back_brings_the_same_dice_and_keeps_what_was_withdrawn(self):
        seat = self.at_one_screen(clock_ms=600000, increment_ms=1000)
        spectator = Spectator(self.server, f"match={self.opened['id']}")
        self.addCleanup(spectator.close)
        first = [seat.move() for _ in range(4)][-1]["game"]["moves"]
        spectator.until("move", ply=4)
        for _ in range(3):
            seat.do("take_back")
        self.server.restart()
        spectator = Spectator(self.server, f"match={self.opened['id']}", spectator.last_id)
        self.addCleanup(spectator.close)
        spectator.until("take_back", ply=1)
        seat.move(pick=-1), spectator.until("move", ply=2), seat.do("take_back")
        game = [seat.move(pick=-1) for _ in range(3)][-1]["game"]
        self.assertEqual([move["die"] for move in game["moves"]], [move["die"] for move in first])
        self.assertNotEqual(game["moves"][1]["move"], first[1]["move"])
        self.assertEqual([(each["ply"], each["moves"][0]["move"]) for each in game["take_backs"][:3]],
                         [(move["ply"] - 1, move["move"]) for move in first[:0:-1]])
        self.assertEqual(spectator.until("move", ply=4).data["position"], game["moves"][3]["position"])
        self.verify()
        seat.do("resign")
        self.verify()

    def test_a_spectator_sees_no_secret_and_can_do_nothing(self):
        host, guest = self.by_link()
        game, frame = host.turn()
        for secret in (None, "guess", self.opened["invitation"], harness.ORGANISER):
            spectator = Seat(self.server, host.path, secret)
            self.assertEqual(spectator.look()["you"], [])
            self.assertFalse({"secret", "invitation"} & set(spectator.look()))
            for action in ("move", "resign", "take_back", "leave", "join", "rematch"):
                spectator.do(action, 403, ply=1, move=frame["next"]["legal"][0])
        early = guest.do("move", 409, ply=1, move=frame["next"]["legal"][0])
        self.assertIn("not your turn", early["error"]["message"])
        host.move("a1a2", status=409)
        self.assert_fields(host.look()["game"], state="playing", moves=[])

    def test_offers_need_consent_and_lapse_with_a_move(self):
        host, guest = self.by_link(rules="xiangqi")
        host.do("take_back", 409)
        host.move(), guest.move()
        for _ in range(2):
            self.assertEqual(len(host.do("take_back")["game"]["moves"]), 2)
        self.assertEqual(guest.look()["offer"], {"action": "take_back", "by": "a"})
        self.assertIsNone(guest.do("decline")["offer"])
        host.do("take_back")
        self.assertEqual(guest.do("take_back")["game"]["moves"], [])
        guest.do("draw")
        self.assertIsNone(host.move()["offer"])
        host.do("leave", 409)
        self.assertEqual(host.do("draw")["game"]["state"], "playing")
        self.assert_fields(guest.do("draw")["game"], state="finished", winner=None, reason="agreement")

        again = guest.do("rematch")
        self.assert_fields(again, you=["a"], invited="b", game=None)
        self.assertEqual((host.look()["rematch"], host.do("rematch")["id"]), (again["id"], again["id"]))
        self.at_one_screen().do("draw", 409)
        self.verify()

    def test_a_friend_who_chooses_the_secret_needs_no_reply(self):
        host = self.open(b="friend")
        guest = Seat(self.server, host.path, self.opened["invitation"])
        self.assertEqual(guest.do("join", 400, secret="1234")["error"]["id"], "chosen_secret_form")
        self.assertNotIn("secret", guest.do("join", secret="5a" * 16))
        self.assertEqual(guest.look()["you"], [])
        self.assertEqual(Seat(self.server, host.path, "5a" * 16).look()["you"], ["b"])

    def test_only_the_one_invited_declines_a_rematch_and_it_can_be_asked_again(self):
        host, guest = self.by_link()
        self.assertEqual(host.look()["idle"]["limit_ms"], 1800000)
        self.assertIsNone(host.do("resign")["idle"])
        again = host.do("rematch")["id"]
        Seat(self.server, f"/play/{again}", host.secret).do("decline")
        self.assert_fields(guest.look(), rematch=again, rematch_state="paused")
        Seat(self.server, f"/play/{again}", guest.secret).do("decline")
        self.assert_fields(host.look(), rematch=again, rematch_state="cancelled")
        ruling = self.server.get(f"/rulings?match={again}")["items"][0]
        self.assertEqual(ruling["why_id"], "why_invitation_declined")
        self.assertEqual(guest.do("rematch")["id"], again + 1)
        self.verify()

    def test_a_typed_move_is_read_in_every_notation_or_refused_with_the_reason(self):
        def read(status=200, **question):
            answer = self.server.post("/play/move", question, None, status)
            return answer["move"] if status == 200 else answer["error"]["id"]

        for text in ("炮二平五", "砲２平５", "C2=5", "c2.5", "Ｈ２－Ｅ２", "h2e2", "Che3", "1. 炮二平五!"):
            self.assertEqual(read(rules="xiangqi", text=text), "h2e2", text)
        for text, why in (("", "typed_move_form"), ("炮二平五 马8进7", "typed_move_form"),
                          ("Ce3", "move_ambiguous"), ("马二进四", "move_fits_none"),
                          ("b0d1", "horse_blocked")):
            self.assertEqual(read(400, rules="xiangqi", text=text), f"xiangqi_{why}", text)

        for text in ("b4c4", "b4–c4", "b4×c4", "B4-C4", "(R5,C4)", "（ｒ５，ｃ４）", "r5c4",
                     "(B4,C4)", "1:5;(R5,C4)"):
            self.assertEqual(read(die=5, text=text), "b4c4", text)
        for text, why in (("1:4;(R5,C4)", "typed_other_die"), ("(R6,B3)", "die_names_another"),
                          ("b4", "typed_move_form"), ("b4c4d4", "typed_move_form"),
                          ("b4b5", "no_step_of_red")):
            self.assertEqual(read(400, die=5, text=text), f"einstein_{why}", text)
        read(400, text="b4c4")

        # Blue's 4 stands on a4 and its 2 on b4, and a die of 3 lets either move.
        blue = {"position": "...../db.../...../...../...A. b", "die": 3}
        self.assertEqual(read(400, text="(B4,A5)", **blue), "einstein_typed_move_ambiguous")
        for text, move in (("b4a5", "b4a5"), ("(B2,A5)", "b4a5"), ("(B4,B5)", "b4b5")):
            self.assertEqual(read(text=text, **blue), move, text)
        self.assertEqual(read(text="(B4,A5)", **{**blue, "die": 4}), "a4a5")

    def test_it_stays_out_of_lists_downloads_and_the_front_page(self):
        spectator = Spectator(self.server, "moves=true")
        self.addCleanup(spectator.close)
        won = self.at_one_screen(rules="xiangqi", position=MATE_IN_ONE).move("a0d0")["game"]
        self.assertEqual((won["winner"], won["moves"][0]["check"]), ("red", "d9"))
        self.at_one_screen().do("leave")
        self.at_one_screen().move()
        for path in ("matches", "matches?state=playing", "games", "games?state=void", "teams", "rulings"):
            self.assertEqual(self.server.items(f"/{path}"), [], path)
        for name, lines in (("games.ndjson", 0), ("games.csv", 1), ("moves.csv", 1), ("matches.csv", 1)):
            self.assertEqual(len(self.server.request("GET", f"/api/v1/{name}").text.splitlines()), lines)
        self.assertEqual(len(self.server.items("/play/matches")), 3)
        self.server.create_match("A", "B")
        spectator.until("match")
        self.assertEqual([fact.data["a"] for fact in spectator.facts], ["A"])

    def test_a_flag_falls_but_not_before_the_friend_has_come(self):
        host = self.open(b="friend", rules="xiangqi", clock_ms=300)
        time.sleep(0.4)
        self.assertIsNone(host.look()["game"])
        Seat(self.server, host.path, self.opened["invitation"]).do("join")
        self.server.wait_for("/games/1", reason="timeout")

    def test_limits_expiry_and_the_off_switch(self):
        self.server.command("casual", "--most-games", "2")
        seats = [self.at_one_screen(), self.open(b="friend")]
        self.refuse(429)
        self.server.post("/play/terms", {"enabled": False}, None, 401)
        self.assertIn("off", self.server.command("casual", "off").stdout)
        self.assertEqual([seat.look()["match"]["state"] for seat in seats], ["cancelled"] * 2)
        self.server.restart()
        self.refuse(403)
        self.server.command("casual", "on", "--idle", "1s", "--most-games", "100")
        self.server.wait_for(f"/games/{self.open().look()['game']['id']}", state="void", reason="abandoned")
        self.verify()

    def test_bad_wishes_name_their_fault(self):
        for wish, word in [({"b": "engine:deep"}, "greedy"), ({"b": "you"}, "friend"),
                           ({"a": "friend", "b": "friend"}, '"me"'), ({"position": "x"}, "position"),
                           ({"b": "team:A"}, "clock"), ({"best_of": 3}, "best_of"),
                           ({"a": "engine:random", "b": "engine:random", "pace_ms": 0}, "pace")]:
            self.assertIn(word, self.refuse(400, **wish))

    def test_an_engine_answers_again_after_a_take_back(self):
        seat = self.open(rules="xiangqi", b="engine:greedy")
        harness.wait_until(lambda: seat.look()["game"])
        seat.do("ready"), seat.move(), seat.turn()
        self.assertEqual(seat.do("take_back")["game"]["moves"], [])
        seat.do("draw", 409), seat.move(pick=-1)
        self.assertEqual(len(seat.turn()[0]["moves"]), 2)

    def test_an_engine_that_is_thinking_follows_a_take_back(self):
        seat = self.open(rules="xiangqi", b="engine:strong")
        harness.wait_until(lambda: seat.look()["game"])
        seat.do("ready")
        for move in ("a0a1", "i0i1"):
            seat.move(move), seat.do("take_back")
        seat.move("e0e1")
        self.assertEqual([move["move"] for move in seat.turn()[0]["moves"]][:-1], ["e0e1"])

    def test_a_team_is_challenged_only_if_it_accepts_and_its_contest_comes_first(self):
        self.server.auto_bot("A"), self.server.auto_bot("B")
        self.server.wait_online("A")
        wish = {"b": "team:A", "clock_ms": 600000}
        self.assertIn("accepts no", self.refuse(409, **wish))
        self.server.post("/play/challenges", {"accept": True}, self.server.token("A"))
        self.assertEqual(self.server.get("/play")["teams"], ["A"])
        self.server.restart()
        self.server.wait_online("A")
        self.assertIn("plays only einstein", self.refuse(409, rules="xiangqi", **wish))
        seat = self.open(**wish)
        seat.do("ready"), seat.move(), seat.turn()
        self.assertIn("busy", self.refuse(409, **wish))
        self.server.wait_match(self.server.create_match("A", "B", best_of=1)["id"])
        self.assert_fields(seat.look()["game"], state="void", reason="gave_way")
        self.assertEqual(len(self.server.items("/games?team=A")), 1)
        self.verify()

    def test_a_team_that_is_in_a_contest_plays_nobody_else(self):
        for team in "ABCDE":
            self.server.auto_bot(team, choose=lambda turn: None)
            self.server.wait_online(team)
            self.server.post("/play/challenges", {"accept": True}, self.server.token(team))
        seats = {team: self.open(b=f"team:{team}", clock_ms=600000) for team in "ABCDE"}
        self.server.post("/events", {"name": "Cup", "format": "single_elimination", "teams": [*"ABC"]})
        self.server.post("/events", {"name": "All", "format": "ladder", "teams": [*"DE"]})
        self.assertEqual(self.server.get("/play")["teams"], [*"ABCDE"])
        self.server.post("/events/1/start"), self.server.post("/events/2/start")
        # A has a bye, so no match of its own is called.
        self.server.wait_for(f"/games/{seats['A'].look()['game']['id']}", state="void", reason="gave_way")
        self.assertEqual([team for team, seat in seats.items() if seat.look()["version"]], [*"DE"])
        for act in ("pause", "cancel"):
            self.assertEqual(self.server.get("/play")["teams"], [*"DE"])
            self.assertIn("contest", self.refuse(409, b="team:A", clock_ms=600000))
            self.server.post(f"/events/1/{act}", {"why": "a test"})
        self.open(b="team:A", clock_ms=600000)

    def test_a_thought_that_outlasts_a_casual_game_is_not_on_the_next_clock(self):
        self.server.auto_bot("B")
        bot = self.server.bot("A")
        self.server.post("/play/challenges", {"accept": True}, self.server.token("A"))
        for ending in ("resign", "leave", None):
            seat = self.open(a="team:A", clock_ms=600000)
            bot.send("ready", game=bot.skip_to("start")["game"]), seat.do("ready")
            turn = bot.expect("turn")
            if ending:
                seat.do(ending)
            self.server.create_match("A", "B", best_of=1)
            time.sleep(0.1)
            bot.move(turn)
            game = bot.skip_to("start")["game"]
            bot.send("ready", game=game), bot.skip_to("turn"), bot.send("resign", game=game)
            bot.expect("end", game=game)
            self.assertEqual(self.server.get(f"/games/{game}")["ready_ms"]["red"], 0, ending)
        self.verify()

    def test_no_take_back_while_a_team_s_bot_is_thinking(self):
        self.server.auto_bot("A", choose=lambda turn: None)
        self.server.wait_online("A")
        self.server.post("/play/challenges", {"accept": True}, self.server.token("A"))
        seat = self.open(b="team:A", clock_ms=600000)
        seat.do("ready"), seat.move()
        self.assertIn("thinking", seat.do("take_back", 409)["error"]["message"])

    def test_a_game_that_has_ended_gives_no_hint_in_a_contest_and_stays_ended(self):
        seat = self.at_one_screen()
        seat.move(), seat.do("resign")
        game = seat.look()["game"]
        self.server.token("A"), self.server.token("B")
        self.server.post("/events", {"name": "Cup", "format": "round_robin"})
        self.server.post("/events/1/start")
        self.server.post(f"/games/{game['id']}/analysis", token=None, status=403)
        void = {"action": "void", "game": game["id"], "why": "a test"}
        self.server.post(f"/matches/{game['match']}/ruling", void, status=409)

    def test_hints_are_off_while_a_contest_runs(self):
        def ask(status=None):
            question = {"rules": "xiangqi", "position": MATE_IN_ONE}
            return self.server.post("/play/analysis", question, None, status)
        self.assertEqual(harness.wait_until(lambda: ask()["analysis"])["mate_in"], 1)
        self.server.token("A"), self.server.token("B")
        self.server.post("/events", {"name": "Cup", "format": "round_robin", "teams": ["A", "B"]})
        self.server.post("/events/1/start")
        ask(403)
        self.assertFalse(self.server.get("/play")["hints"])
        self.server.command("casual", "--hints-in-events", "on")
        ask(200)


class Seated(People):
    def seat(self, *flags, **settings):
        self.server.token("Hand"), self.server.auto_bot("Bot")
        link = self.server.command("team", "seat", "Hand", "--why", "not networked", *flags).stdout
        self.server.post("/events", {"name": "Cup", "format": "single_elimination", "teams": ["Hand", "Bot"],
                                     "best_of": 1, "rules": "xiangqi", **settings})
        self.server.post("/events/1/start")
        seat = Seat(self.server, "/play/seat", link.partition("key=")[2].strip())
        harness.wait_until(lambda: seat.look()["game"])
        seat.do("ready")
        return seat

    def test_a_person_plays_an_event_without_take_backs(self):
        seat = self.seat()
        seat.move(), seat.turn()
        self.assertIn("no take-backs", seat.do("take_back", 409)["error"]["message"])
        seat.do("draw", 409), seat.do("leave", 409)
        self.server.get("/play/seat", self.server.token("Hand"), 403)
        self.server.post("/play/challenges", {"accept": True}, self.server.token("Hand"))
        self.assertIn("accepts no", self.refuse(409, b="team:Hand", clock_ms=60000))
        self.server.restart()
        seat.move(), seat.do("resign")
        self.assertEqual(self.server.wait_for("/events/1", state="finished")["standings"][0]["team"], "Bot")
        self.server.post("/teams/2/seat", {"why": "its bot is there"}, status=409)
        self.server.command("team", "unseat", "Hand", "--why", "done")
        self.server.get("/play/seat", seat.secret, 403)
        log = self.server.items("/rulings?team=Hand")
        self.assertEqual([ruling["action"] for ruling in log], ["seat", "unseat"])
        self.verify()

    def test_the_allowance_is_not_charged(self):
        seat = self.seat("--allowance", "1m", clock_ms=60000)
        seat.turn(), time.sleep(0.1)
        game = seat.move()["game"]
        self.assertIn("1m a move", str(game["agents"]))
        self.assertEqual(game["moves"][0]["spent_ms"], 0)
