"""The manual's pages, followed as a reader would. Each test checks what the commands are said to do."""
import json
import re
import shutil
import zipfile

import openpyxl

import harness
import manual
import shipped
from harness import ROOT
from table import with_faults
from terminal import Terminal, planned_server, running_server

PGN = '[Red "深蓝"]\n[Black "Beta"]\n[Result "1-0"]\n1. h2e2 h9g7 1-0\n'


def rows(path):
    headings, *values = openpyxl.load_workbook(path).active.values
    return [dict(zip(headings, row)) for row in values]


def play(server, count=1):
    """So many finished matches of one game."""
    server.auto_bot("Alpha"), server.auto_bot("Beta")
    for _ in range(count):
        server.wait_match(server.create_match("Alpha", "Beta", best_of=1)["id"])


class Organisers(harness.Case):
    @manual.follows("docs/contest-day.md", "arbiter team import", "arbiter event create",
                    "arbiter event draw",
                    "arbiter event first-table", "arbiter organiser add", "arbiter event tiers")
    def test_a_day_of_several_games(self, roster, events, draw, times, results, prizes):
        server = running_server(self)
        desk = Terminal(self, server)
        games = {"Alpha": "五子棋、爱恩斯坦棋", "Beta": "五子棋、象棋", "Gamma": "象棋、五子棋、爱恩斯坦棋",
                 **{f"第{number}队": "五子棋" for number in range(6)}}
        desk.write("entries.xlsx", "队名,项目,队员,指导教师\n" +
                   "".join(f"{team},{game},学生甲,教师乙\n" for team, game in games.items()))
        desk.run(roster + events + draw)
        self.assertEqual([(len(event["teams"]), event["play"])
                          for event in map(server.get, ("/events/1", "/events/2", "/events/3"))],
                         [(2, "bots"), (2, "operators"), (9, "hand")])
        self.assertRegex(desk.run(times), r"09:30 +40 +1 +group A round 1")
        desk.run(results)
        self.assertEqual(server.get("/matches/1")["score"], [2, 0])
        while waiting := server.items("/matches?event=3&state=waiting"):
            for match in waiting:
                score = [2, 0] if match["a"] < match["b"] else [0, 2]
                server.post(f"/matches/{match['id']}/ruling", {"action": "result", "score": score})
        self.assertIn("一等奖", desk.run(prizes))
        self.assertTrue(zipfile.is_zipfile(desk.folder / "五子棋.zip"))

    @manual.follows("docs/organisers.md", "arbiter doctor", "arbiter team import", "arbiter event create",
                    "arbiter team checkin", "arbiter event withdraw", "arbiter event start", "arbiter backup",
                    "arbiter event play-off", "arbiter verify", "arbiter export")
    def test_a_whole_contest(self, serve, teams, draft, checks, changes, start, backup, ties, prizes, keep):
        server = planned_server(self)
        desk = Terminal(self, server)
        desk.start(serve, {"serve": "serve --sync normal --no-analysis"})  # for speed alone
        # A roster's format is found from its content.
        roster = "队名,学校\nAlpha,甲\nBeta,甲\nGamma,乙\n深蓝,乙\n007,丙\n骰子,丙\n"
        (desk.folder / "teams.xlsx").write_text(roster, encoding="gbk")
        desk.run(teams)
        server.tokens = {row["name"]: row["token"] for row in rows(desk.folder / "tokens.xlsx")}
        self.assertIn("Drawn at random with seed", desk.run(draft))
        for team in server.tokens.keys() - {"Gamma"}:
            server.auto_bot(team)
            server.wait_online(team)
        self.assertIn("Online: 5 of 6", desk.run(checks))
        server.tokens["Delta"] = re.search(r"\w{4}(-\w{4}){4}", desk.run(changes))[0]
        server.auto_bot("Delta")
        desk.run(start + backup)
        server.wait_for("/events/1", state="finished")
        self.assertIn("No fault found", desk.run(ties + prizes + keep))

        standings = rows(desk.folder / "standings.xlsx")
        self.assertEqual([row["rank"] for row in standings], [1, 2, 3, 4, 5, 5])
        self.assertEqual({row["team"] for row in standings}, server.tokens.keys() - {"Gamma"})
        self.assertEqual(len(list((desk.folder / "records").iterdir())), len(server.items("/games?event=1")))
        for file in ("stick/noon.db", "results.xlsx", "spring-cup/index.html"):
            self.assertTrue((desk.folder / file).stat().st_size, file)

    @manual.follows("docs/bad-day.md", "arbiter event pause", "arbiter ruling result")
    def test_a_bad_day_with_every_command_in_its_tables(self, pause, correct):
        server = running_server(self)
        desk = Terminal(self, server)
        for team in ("Alpha", "Gamma", "Beta", "Delta"):
            server.auto_bot(team, choose=lambda turn: None)
        server.post("/events", {"name": "Cup", "format": "swiss", "teams": list(server.tokens)})
        server.post("/events/1/start")
        [game] = harness.wait_until(lambda: server.items("/games?team=Alpha&state=playing"))
        ids = {" 12": f" {game['match']}", " 57": f" {game['id']}"}
        desk.run(pause)
        for command in dict.fromkeys(manual.quoted("docs/bad-day.md")):
            if "rename" in command:
                server.command("team", "rename", "Alpha", "Alpah", "--why", "a slip of the pen")
            if command.startswith("arbiter "):
                desk.run([command], ids)
        desk.run(correct, ids)
        self.assert_fields(server.get(f"/matches/{game['match']}"), score=[2, 4], winner="Beta")
        self.assertLessEqual({"pause", "give_time", "void", "forfeit", "reopen", "award", "disqualify"},
                             {ruling["action"] for ruling in server.items("/rulings")})


class Teams(harness.Case):
    @harness.not_on_windows("its commands give Arbiter a Unix program to run")
    @manual.follows("docs/testing-a-bot.md", "arbiter-bot check", 'arbiter duel "python3', "arbiter review",
                    'arbiter duel "./one', "arbiter team add", "export ARBITER_TOKEN")
    def test_testing_a_bot(self, check, duel, review, several, sprt, challenge):
        server = running_server(self)
        desk = Terminal(self, server, "Alpha")
        shutil.copytree(ROOT / "clients/python", desk.folder, dirs_exist_ok=True)
        self.assertRegex(desk.run(check), "ok +a server restart")
        desk.write_two_versions()
        self.assertIn("passed after", desk.run(duel))
        self.assertIn("from the dice", desk.run(review[1:]))
        desk.start(review[:1], {"first-try": "first-try --no-browser > review.log"})
        log = desk.folder / "review.log"
        harness.wait_until(lambda: log.exists() and "#/mistakes" in log.read_text())
        bot = "arbiter-bot play --engine random"
        edits = {"--games 400": "", "duel ": "duel --games 2 --concurrency 1 ", " --weight ": "/",
                 "./new --depth": f"{bot} --agent",
                 **dict.fromkeys(("./one", "./two", "./three", "./old"), bot)}
        printed = desk.run(several, edits)
        self.assertEqual(len(re.findall(r"(?m)^[A-G] .* --engine", printed)), 3 + 7)
        desk.run(sprt)
        self.assertEqual([(event["format"], event["state"]) for event in server.items("/events")],
                         [("sprt", "running")])

        desk.write("mybot.py", manual.code("docs/libraries.md", "python")[0])
        desk.start([challenge[0], "python3 mybot.py"])
        desk.run(challenge)
        self.assert_fields(server.get("/matches/1"), a="Alpha", b="arbiter-bot greedy", reason="played")

    def check_plays(self, commands, **settings):
        server = running_server(self)
        Terminal(self, server, "Alpha").start(commands)
        rival = server.auto_bot("Beta", choose=lambda turn: None)
        server.create_match("Alpha", "Beta", **settings)
        self.assertEqual(rival.wait_for("turn")["ply"], 2)

    @harness.not_on_windows("its commands give Arbiter a Unix program to run")
    @manual.follows("docs/bridges.md", "export")
    def test_the_bridge(self, bridge):
        shipped.program("/usr/games/fairy-stockfish")
        self.check_plays(bridge, rules="xiangqi", clock_ms=10000)

    @manual.follows("docs/engines.md", "export", "arbiter-bot solve", "arbiter-bot book")
    def test_the_house_engines(self, engine, solve, book):
        self.check_plays(engine)
        desk, folder = Terminal(self, planned_server(self)), "clients/engines/xiangqi"
        self.assertIn("wins in 16 (proved)", desk.run(solve))
        shutil.copytree(ROOT / folder, desk.folder / folder)
        desk.run(book)
        self.assertEqual(*((top / folder / "book.tsv").read_text() for top in (desk.folder, ROOT)))

    @manual.follows("docs/xiangqi.md", "arbiter rules judge", "arbiter record show")
    def test_rulings_and_records_of_xiangqi(self, judge, records):
        desk = Terminal(self, planned_server(self))
        self.assertIn(manual.code("docs/xiangqi.md", "")[-1].removesuffix("...\n"), desk.run(judge))
        desk.write("game.pgn", PGN)
        self.assertIn("炮二平五", desk.run(records))


class Spectators(harness.Case):
    @manual.follows("docs/spectators.md", "arbiter-bot analyse")
    def test_analysis(self, analyse):
        server = running_server(self)
        play(server, 3)
        desk = Terminal(self, server)
        desk.write("game.pgn", PGN)
        self.assertRegex(desk.run(analyse[:1]), r"(?s)of 2 plies.*red +深蓝 +won")
        self.assertEqual(len(json.loads(desk.run(analyse[1:]))["moves"]),
                         len(server.get("/games/3")["moves"]))

    @manual.follows("docs/playing.md", "arbiter casual", "arbiter team seat")
    def test_playing(self, terms, seat):
        server = running_server(self)
        desk = Terminal(self, server, "Alpha")
        desk.run(terms + seat)
        self.assert_fields(server.get("/play"), enabled=False, most_games=40, idle_ms=600000)
        self.assertEqual([ruling["team"] for ruling in server.items("/rulings")][-2:], ["Alpha"] * 2)

    @manual.follows("docs/api.md", "curl -H", "curl 'http")
    def test_the_api(self, create, read_pages):
        server = running_server(self)
        server.auto_bot("Alpha"), server.auto_bot("Beta")
        desk = Terminal(self, server)
        self.assertEqual(desk.run(create).count('{"id":1,'), 2)
        self.assert_fields(server.wait_match(1), a="Alpha", best_of=3)
        server.wait_match(server.create_match("Alpha", "Beta", best_of=3)["id"])
        self.assertEqual(re.findall(r'{"id":(\d+)', desk.run(read_pages)), ["1", "2", "3", "4"])

    @manual.follows("docs/live.md", "curl")
    def test_a_stream(self, watch):
        server = running_server(self)
        play(server, 3)
        desk = Terminal(self, server)
        desk.start(watch)
        harness.wait_until(lambda: "event: end" in desk.shell.log(), desk.shell.log)


class Operations(harness.Case):
    @manual.follows("docs/operations.md", "arbiter serve", "arbiter backup", "mv arbiter-data")
    def test_backup_and_restore(self, serve, backup, restore):
        server = planned_server(self)
        desk = Terminal(self, server)
        desk.start(serve)
        server.add_team("Before")
        desk.run(backup)
        server.add_team("After")
        desk.close()
        Terminal(self, server).start(restore)
        self.assertEqual([team["name"] for team in server.items("/teams")], ["Before"])

    @manual.follows("docs/deploying.md", "arbiter doctor", "socat")
    def test_the_doctor_and_the_tunnel(self, doctor, tunnel):
        self.assertRegex(Terminal(self, planned_server(self)).run(doctor), "ok +ports")
        shipped.program("socat")
        server, port = self.serve("--trust-proxy", harness.HOST), shipped.reserve_port(self)
        nginx = shipped.Nginx(self, server)
        desk = Terminal(self, server, folder=nginx.certificate.parent)
        desk.run(tunnel, {"7420": port, "referee.example.org:7422": f"localhost:{nginx.bot_port},pf=ip4"})
        shipped.wait_listening(desk.shell, port)
        bot = harness.Bot(harness.HOST, port)
        self.addCleanup(bot.close)
        bot.log_in(server.token("Alpha"))
        self.assertEqual(bot.welcome["team"], "Alpha")

    @manual.follows("docs/trust.md", "arbiter verify", "mkdir faults")
    def test_checking_and_a_full_disk(self, verify, faults):
        server = running_server(self)
        play(server)
        self.assertEqual(Terminal(self, server).run(verify).count("No fault found. Matches: 1, games: 1"), 2)

        server = planned_server(self, "trial")
        desk = Terminal(self, server, env={"ASAN_OPTIONS": with_faults(server.folder)["ASAN_OPTIONS"]})
        desk.run(faults[:-1])
        server.post("/teams", {"name": "Alpha"}, status=503)
        desk.run(faults[-1:])
        harness.wait_until(lambda: server.request("GET", "/healthz").status == 200, desk.shell.log)

    @manual.follows("docs/adding-a-game.md", "build/arbiter rules")
    def test_trying_a_game(self, commands):
        self.assertIn("ABC../D..f./F.E../...ed/..cba r", Terminal(self, planned_server(self)).run(commands))
