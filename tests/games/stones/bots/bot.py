"""Plays one match with the Python library, and prints each ply that it is asked for with `since`."""
import arbiter_bot


def choose(turn: arbiter_bot.Turn) -> str:
    print("TURN", turn.game.id, turn.ply, *turn.since, flush=True)
    return turn.legal[-1]


arbiter_bot.run(choose, matches=1)
