/* Made by `einstein-train placement`, which expects it to win 51.4% against a random one. */
"612435"
