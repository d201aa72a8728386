"""A student's Hex program in GTP, which fills the board in order."""
import sys

free = []
for line in sys.stdin:
    command, *words = line.split()
    answer = ""
    if command == "boardsize":
        size = int(words[0])
        free = [f"{chr(ord('a') + column)}{row + 1}" for column in range(size) for row in range(size)]
    elif command == "play":
        free.remove(words[1].lower())
    elif command == "genmove":
        answer = free.pop()
    print(f"= {answer}\n", flush=True)
