"""`arbiter-bot host` plays a class's programs: their cores, their versions, their faults, and restarts."""
import re
import shutil
import zipfile
from pathlib import Path
from signal import SIGKILL

import classroom
import harness
import shipped
from classroom import FAULTY, SOUND, raw_bot
from harness import ROOT

SLOW = raw_bot("def choose(turn): time.sleep(0.1); return turn['legal'][0]")


class Playing(classroom.ClassCase):
    def test_faulty_programs_lose_their_own_games_and_are_told_why(self):
        server = self.enrol(Sound=SOUND["python"], **{name: fault[0] for name, fault in FAULTY.items()})
        host = self.host()
        for name, (_, reason, _) in FAULTY.items():
            with self.subTest(name):
                clock = 3000 if name == "hang" else 60000
                self.assertEqual(self.result(name, "Sound", clock_ms=clock), ("Sound", reason))
        for name, (_, _, words) in FAULTY.items():
            self.wait_report(name, words)
        self.assertIn("No fault was found", self.report("Sound"))
        self.assertEqual(host.end(), 0)
        self.assertEqual(list(self.home.glob("arbiter-host-*")), [])
        self.assertNotIn(server.token("Sound"), host.log())
        self.wait_log(self.host(), "illegal is ready")
        server.wait_online("illegal")
        self.assertIn("a1e5", self.report("illegal"))

    def test_no_more_programs_run_than_there_are_cores_and_each_has_its_own(self):
        tell_core = raw_bot("info = {'depth': 100 + sum(os.sched_getaffinity(0)), "
                            "'nodes': len(os.sched_getaffinity(0))}")
        server = self.enrol(**{team: tell_core for team in "ABCDEF"})
        self.host()
        for team in "ABCDEF":
            server.wait_online(team)
        matches = [server.create_match(*pair, best_of=1, no_show_ms=1000) for pair in ("AB", "CD", "EF")]
        games = sorted((self.games(match)[0] for match in matches), key=lambda game: game["started_at"])
        for earlier, later in zip(games, games[1:]):
            self.assertLessEqual(earlier["ended_at"], later["started_at"])
        for game in games:
            first, second = (move["info"] for move in game["moves"][:2])
            self.assertEqual((first["nodes"], second["nodes"]), (1, 1))
            self.assertNotEqual(first["depth"], second["depth"])

    def test_a_changed_hand_in_is_taken_up_between_matches(self):
        server = self.enrol(A=SLOW, B=raw_bot())
        host = self.host()
        match = server.create_match("A", "B", best_of=7, play_all=True)
        harness.wait_until(lambda: server.get(f"/matches/{match['id']}")["games"])
        server.post(f"/matches/{match['id']}/ruling", {"action": "pause", "why": "to hand in again"})
        following = server.create_match("A", "B", best_of=1)
        self.hand_in("A", raw_bot("info = {'depth': 2}"))
        self.hand_in("Nobody", raw_bot())
        self.wait_log(host, "Nobody fits no team")
        self.hand_in("Nobody else", raw_bot())
        self.wait_log(host, "Nobody else fits")  # so A's change has been seen twice
        server.post(f"/matches/{match['id']}/ruling", {"action": "resume", "why": "handed in"})

        def agents(games):
            return {game["agents"][side] for game in games
                    for side, team in game["players"].items() if team == "A"}
        old, new = agents(self.games(match)), agents(self.games(following))
        self.assertEqual((len(old), len(new)), (1, 1))
        self.assertNotEqual(old, new)
        self.assertIn("SHA-256: " + new.pop().removeprefix("hosted "), self.report("A"))

    def test_hand_ins_come_and_go(self):
        server = self.enrol("Late", A=raw_bot())
        host = self.host()
        self.wait_log(host, "Late has no hand-in")
        with zipfile.ZipFile(self.programs / "Late.zip", "w") as archive:
            archive.writestr("homework/bot.py", raw_bot()["bot.py"])
        game, = self.games(server.create_match("A", "Late", best_of=1))
        self.assertEqual(game["agents"]["red"], game["agents"]["blue"])
        self.hand_in("Late", raw_bot())
        self.wait_log(host, "Late has both")
        shutil.rmtree(self.programs / "A")
        server.wait_online("A", False)
        self.assertEqual(host.log().count("Late has both"), 1)

    def test_a_bridged_program_plays_the_game_of_the_match(self):
        gtp = (ROOT / "tests/e2e/programs/hosted_gtp.py").read_text(encoding="utf-8")
        self.enrol(A={"bot.py": gtp}, B=SOUND["python"], C={**raw_bot(), "bot.conf": "dialect = none"},
                   D={"bot.py": gtp.replace("answer = free.pop()", "raise SystemExit(3)")})
        self.host("--dialect", "gtp")
        self.assertEqual(self.result("A", "B", rules="hex", size=5)[1], "connected")
        self.assertEqual(self.result("C", "A", rules="hex", size=5)[1], "connected")
        self.assertEqual(self.result("D", "A", rules="hex", size=5), ("A", "resigned"))
        self.wait_report("D", "ended with status 3")

    def test_two_hosts_share_one_folder_by_the_cluster_recipes(self):
        shipped.program("curl"), shipped.program("parallel")
        server = self.enrol(**{team: raw_bot() for team in "ABCD"})
        server.post("/events", {"name": "Class", "format": "round_robin", "pace_ms": 60000})
        shutil.copytree(shipped.PACKAGING / "cluster", self.home, dirs_exist_ok=True)
        with open(self.home / "test.conf", "a") as file:
            file.write(f"server={server.address} url={server.url} poll_seconds=0.1\n"
                       "class_command='arbiter-bot host programs --tokens tokens.csv --cores 2'\n")
        (self.home / "test.conf").chmod(0o600)
        (self.home / "hosts").write_text("1/:\n")
        env = {"PATH": f"{Path(self.program).parent}:{shipped.SEARCH_PATH}", "HOME": str(self.home),
               "SLURMD_NODENAME": "node", "SLURM_ARRAY_JOB_ID": "7", "SLURM_ARRAY_TASK_ID": "3"}
        workers = [self.spawn(*words, cwd=self.home, env=env)
                   for words in (["./parallel.sh", "hosts"], ["./slurm.sh"])]
        server.post("/events/1/start")
        harness.wait_until(lambda: len(server.items("/games?state=playing")) == 2, workers[0].log)
        server.post("/events/1/cancel", {"why": "both hosts have played"})
        self.assertEqual([worker.wait() for worker in workers], [0, 0])
        server.wait_online("A", False)


class Restarts(classroom.ClassCase):
    def begin(self):
        server = self.enrol(A=SLOW, B=SLOW, C=raw_bot(), D=raw_bot())
        host = self.host()
        self.wait_log(host, "is ready", 4)
        self.matches = [server.create_match("A", "B", best_of=1, rules="hex", size=5)]
        harness.wait_until(lambda: server.get("/matches/1")["games"] and server.get("/games/1")["moves"])
        self.matches.append(server.create_match("C", "D", best_of=1, rules="hex", size=5))
        return host

    def assert_played_out_in_turn(self):
        first, second = (self.games(match)[0] for match in self.matches)
        self.assertEqual((first["reason"], second["reason"]), ("connected", "connected"))
        self.assertLessEqual(first["ended_at"], second["started_at"])

    def test_games_go_on_after_the_server_is_killed(self):
        self.begin()
        self.server.restart()
        self.assert_played_out_in_turn()

    def test_games_go_on_after_the_host_is_killed_and_no_program_outlives_it(self):
        host = self.begin()
        programs = descendants(host.pid)
        self.assertGreater(len(programs), 5)
        host.end(SIGKILL)
        harness.wait_until(lambda: not any(map(is_alive, programs)), "the programs to end")
        self.host()
        self.assert_played_out_in_turn()

    def test_a_slow_build_after_a_restart_is_on_no_clock(self):
        server = self.enrol(A=SLOW, B={**SLOW, "bot.conf": "build = sleep 2\nrun = python3 bot.py"})
        host = self.host()
        match = server.create_match("A", "B", best_of=1, rules="hex", size=5)
        harness.wait_until(lambda: server.get("/matches/1")["games"] and server.get("/games/1")["moves"])
        self.assertEqual(host.end(), 0)
        logins = len(server.log())
        self.wait_log(again := self.host(), "A is ready")
        self.assertEqual(self.games(match)[0]["reason"], "connected")
        workers = re.findall(r'worker "([^"]*)" at \S+ login', server.log()[logins:])
        self.assertEqual([name.endswith("(building)") for name in workers], [True, True, False, False])
        self.assertLess(again.log().index("B is ready"), again.log().rindex("A: connected"))


def descendants(process):
    children = [int(child) for file in Path(f"/proc/{process}/task").glob("*/children")
                for child in file.read_text().split()]
    return children + [later for child in children for later in descendants(child)]


def is_alive(process):
    try:
        return ") Z " not in Path(f"/proc/{process}/stat").read_text()
    except OSError:
        return False


class Refusals(classroom.ClassCase):
    def refused(self, *words, status=1):
        return harness.run(harness.ARBITER_BOT, "host", *words, cwd=self.home, status=status)

    def test_mistakes_name_their_cause(self):
        self.enrol(A=raw_bot())
        self.assert_one_line(self.refused("programs", status=2), "--tokens")
        self.assert_one_line(self.refused("programs", "--tokens", "tokens.csv", "--cores", 1, status=2),
                             "two cores")
        self.assert_one_line(self.refused("missing", "--tokens", "tokens.csv"), "missing is no folder")
        self.assert_one_line(self.refused("programs", "--tokens", "missing.csv"), "missing.csv")
        self.assert_one_line(self.refused("programs", "--check", "--dialect", "botzone", status=2), "--rules")
        self.assert_one_line(self.refused("programs", "--tokens", "tokens.csv", "--share", "."), "could read")

    def test_a_wrong_token_stops_only_its_team_and_the_last_one_the_host(self):
        server = self.enrol(A=raw_bot(), B=raw_bot())
        server.command("team", "token", "A", "--why", "lost")
        host = self.host()
        self.wait_log(host, "unauthorized")
        server.wait_online("B")
        server.command("team", "token", "B", "--why", "lost")
        self.assertEqual(host.wait(), 1)
        self.assertIn("every team was refused", host.log())
