"""The dice scheme, and the check of one game's dice against the seed that its end reveals."""
from __future__ import annotations

import hashlib
import hmac
import secrets

from .messages import Message


def commitment(game: int, seed: str) -> str:
    return hashlib.sha256(f"arbiter-dice-1|{game}|{seed}".encode()).hexdigest()


def roll(game: int, seed: str, red_nonce: str, blue_nonce: str, ply: int) -> int:
    mac = hmac.new(seed.encode(), f"{game}|{red_nonce}|{blue_nonce}|{ply}".encode(), hashlib.sha256)
    return 1 + int.from_bytes(mac.digest()[:8], "big") % 6


class Witness:
    """Remembers what one side was told of a game's dice, from the first `start` that it saw."""

    def __init__(self, start: Message) -> None:
        self.nonce = secrets.token_hex(16)
        self._start = start
        self._dice: set[tuple[int, int]] = set()  # ply and die
        self._nonces: list[dict[str, str]] = []

    def see_die(self, ply: int, holder: Message | None) -> None:
        if holder and "die" in holder:
            self._dice.add((ply, holder["die"]))

    def see_turn(self, turn: Message) -> None:
        self.see_die(turn["ply"], turn)
        self.see_die(turn["ply"] - 1, turn["last"])
        if "nonces" in turn:
            self._nonces.append(turn["nonces"])

    def fault(self, end: Message) -> str | None:
        if "commitment" not in self._start:
            return None
        game, seed, nonces = self._start["game"], end.get("seed") or "", end.get("nonces") or {}
        if commitment(game, seed) != self._start["commitment"]:
            return "the seed is not the one that the server committed to"
        if any(told != nonces for told in self._nonces):
            return "the nonces changed during the game"
        # In a game that was taken over, an earlier program may have sent the nonce.
        if self._dice and not self._start.get("resumed") and nonces.get(self._start["side"]) != self.nonce:
            return "the dice do not use the nonce that this bot sent"
        for ply, die in sorted(self._dice):
            rolled = roll(game, seed, nonces.get("red", ""), nonces.get("blue", ""), ply)
            if die != rolled:
                return f"the die of ply {ply} was {die}, but the seed gives {rolled}"
        return None
