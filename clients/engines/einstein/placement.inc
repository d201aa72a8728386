/* Made by `einstein-train placement`, which expects it to win 51.5% against a random one. */
"125634"
