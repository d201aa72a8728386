"""Makes hand-ins as students do, and calls clients/bot/hand_in/ on them through probes/hand_in.c."""
import io
import json
import zipfile

import harness

PROBE = harness.built("ARBITER_HAND_IN_PROBE", "hand-in")


class RawName(zipfile.ZipInfo):
    """An entry whose name has no mark of UTF-8, as Windows writes it."""

    def __init__(self, raw):
        super().__init__(raw.decode("latin-1"))
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A name is text, bytes or a ZipInfo."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, content, method)
    return data.getvalue()


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*")
            if path.is_file()}


@harness.not_on_windows("the probe is built for Linux only")
class Case(harness.Case):
    def file(self, name, content):
        return self.tree({name: content}) / name

    def tree(self, files):
        folder = self.folder()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    def call(self, *words):
        return json.loads(harness.run(PROBE, *words).stdout)

    def assert_refused(self, words, *parts):
        """The problem is a line in Chinese and a line in English, and the English has these parts."""
        chinese, english = harness.run(PROBE, *words, status=1).stderr.splitlines()
        self.assertRegex(chinese, "[\u4e00-\u9fff]{2}")
        self.assertNotIn("\ufffd", chinese + english)
        for part in parts:
            self.assertIn(part, english)
