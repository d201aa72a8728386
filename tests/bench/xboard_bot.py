#!/usr/bin/env python3
"""Plays Xiangqi with HoiXiangqi or MaxQi, which speak the xboard protocol, as one side of `arbiter duel`.

The engine gets the position at its first turn and single moves after that, so that it sees repetitions.
MaxQi takes no position, so its games must begin at the usual start.
"""
import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "clients" / "python"))
import arbiter_bot  # noqa: E402

MARGIN_MS = 100  # as the house engines and the bridge keep back
ITS_LETTERS = str.maketrans("nbNB", "heHE")


class Engine:
    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.game = 0
        self.takes_positions = True
        self.say("xboard", "protover 2", "new", "variant xiangqi", "easy", "nopost", "force", "ping 1")
        self.hear("pong")

    def say(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def hear(self, *first_words: str) -> list[str]:
        for line in self.process.stdout or []:
            words = line.split()
            self.takes_positions &= "setboard=0" not in words
            if words and words[0] in first_words:
                return words
            if "Illegal" in line:
                sys.exit(f"the engine said: {line}")
        sys.exit("the engine has ended")

    def set_up(self, turn: arbiter_bot.Turn) -> None:
        board, side = turn.position.split()[:2]
        seconds = max(1, round((turn.clock_ms or 0) / 1000))
        if self.takes_positions:
            self.say("force", f"setboard {board.translate(ITS_LETTERS)} {side} 0 1")
        elif self.game != turn.game.id:
            self.say("new", "variant xiangqi", "force", *filter(None, [turn.last_move]))
        self.say(f"level 0 {seconds // 60}:{seconds % 60:02} {turn.game.increment_ms // 1000}")
        self.game = turn.game.id

    def search(self, turn: arbiter_bot.Turn) -> str:
        """Its move, or "" if it holds the game to be over by rules of its own."""
        own = max(1, ((turn.time_left_ms() or 0) - MARGIN_MS) // 10)
        self.say(f"time {own}", f"otim {(turn.opponent_clock_ms or 0) // 10}", "go")
        words = self.hear("move", "1-0", "0-1", "1/2-1/2")
        self.say("force", "ping 1")
        self.hear("pong")
        return words[1] if words[0] == "move" else ""

    def choose(self, turn: arbiter_bot.Turn) -> str:
        move = ""
        if self.game == turn.game.id and turn.last_move:
            self.say(turn.last_move)
            move = self.search(turn)
        if not move:
            self.set_up(turn)
            move = self.search(turn)
        return move or sys.exit(f"the engine has no move in {turn.position}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="+")
    arbiter_bot.run(Engine(parser.parse_args().command).choose, agent="xboard adapter")
