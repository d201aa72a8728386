"""What a team gets wrong on its first try. Every example must say what it is in one line, and stop."""
import harness


def check_example(case, *command):
    server = case.serve()
    token = server.token("Alpha")
    for address, given, words in [(server.url, token, "HOST:PORT"),
                                  (f"{harness.HOST}/:{server.port}", token, "HOST:PORT"),
                                  (server.address, "", "ARBITER_TOKEN"), (server.address, "wrong", "token")]:
        with case.subTest(address=address, token=given):
            done = harness.run(*command, status=1, env={"ARBITER_SERVER": address, "ARBITER_TOKEN": given})
            case.assert_one_line(done, words)
