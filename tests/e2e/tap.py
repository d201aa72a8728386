"""Runs a file of unittest cases and reports in TAP, for meson: tap.py FILE [PART_OF_A_TEST_NAME...]"""
import importlib
import signal
import sys
import time
import unittest
from pathlib import Path


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


class TapResult(unittest.TestResult):
    """One line for each test, after its clean-up, which may fail it too. Details go to standard error."""

    def __init__(self):
        super().__init__()
        self.count, self.inside, self.faults, self.skip, self.began = 0, False, [], None, time.monotonic()

    def startTest(self, test):
        super().startTest(test)
        self.inside, self.began = True, time.monotonic()

    def stopTest(self, test):
        super().stopTest(test)
        self.inside = False
        self.report(test)

    def addError(self, test, err):
        super().addError(test, err)
        self.faults.append(f"{test}\n{self.errors[-1][1]}")
        if not self.inside:  # in the set-up or tear-down of a class
            self.report(test)

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            self.addError(subtest, err)

    def addSkip(self, test, reason):
        self.skip = reason
        if not self.inside:
            self.report(test)

    def report(self, test):
        self.count += 1
        skip = f" # SKIP skipped: {self.skip}" if self.skip and not self.faults else ""
        print(f"{'not ok' if self.faults else 'ok'} {self.count} {test.id().split('.', 1)[-1]}{skip}")
        print(f"# {time.monotonic() - self.began:.2f} s", flush=True)
        for fault in self.faults:
            print(fault, file=sys.stderr, flush=True)
        self.faults, self.skip = [], None


def main(file, *parts):
    result = TapResult()

    def interrupt(*_):
        """An ordinary failure, so that the running test still clears its processes away."""
        result.stop()
        raise AssertionError("interrupted")

    signal.signal(signal.SIGTERM, interrupt)
    signal.signal(signal.SIGINT, interrupt)
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        # Under nohup. The programs under test would inherit "ignore", but they do not inherit a handler.
        signal.signal(signal.SIGHUP, lambda *_: None)
    sys.path.insert(0, str(Path(file).resolve().parent))
    found = cases(unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(Path(file).stem)))
    chosen = (test for test in found if not parts or any(part in test.id() for part in parts))
    unittest.TestSuite(chosen).run(result)
    print(f"1..{result.count}")
    return 0 if result.count and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
