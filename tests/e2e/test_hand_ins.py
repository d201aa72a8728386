"""Copying a hand-in: folders and zips as students make them, the limits, and the stamp."""
import hashlib
import io
import os
import struct
import zipfile

import hand_ins
from hand_ins import files_in, zipped

FILES = {"bot.py": b"print(1)\n", "数据/开局.txt": b"1 2\n", "数据/empty": b""}
HASH = hashlib.sha256(b"".join(b"%s\0%d\0%s" % (name.encode(), len(content), content)
                               for name, content in sorted(FILES.items()))).hexdigest()
LITTER = {name: b"x" for name in ("__MACOSX/张三/._bot.py", "张三/.DS_Store", "张三/._bot.py", "张三/.git/HEAD",
                                  "张三/数据/__pycache__/a.pyc", "张三/.vs/big.db", "张三/~$报告.docx",
                                  "Thumbs.db")}


def under(folder, files=FILES):
    return {folder + name: content for name, content in files.items()}


class Copying(hand_ins.Case):
    def copy(self, path):
        target = self.folder() / "copy"
        return self.call("copy", path, target), target

    def refused(self, path, *parts):
        around = self.folder()
        self.assert_refused(["copy", path, around / "copy"], *parts)
        self.assertEqual(list(around.iterdir()), [])

    def test_each_way_of_packing_gives_the_same_files_and_hash(self):
        windows = {name.replace("/", "\\").encode("gbk"): content
                   for name, content in {"张三/": b"", "张三/数据/": b"", **under("张三/")}.items()}
        ways = {
            "folder": self.tree(FILES),
            "wrapped folder": self.tree({**under("张三/"), **LITTER}),
            "folder with GBK names": self.tree({os.fsdecode(name.encode("gbk")): content
                                                for name, content in FILES.items()}),
            "zip": self.file("a.zip", zipped(FILES)),
            "stored, in another order": self.file("a.ZIP", zipped(dict(reversed(FILES.items())), 0)),
            "from a Mac": self.file("a.zip", zipped({**under("张三/"), **LITTER})),
            "from Windows": self.file("a.zip", zipped(windows)),
            "wrapped twice": self.file("a.zip", zipped({"/": b"", "other/": b"", **under("./a//b/")})),
            "zip in a folder": self.tree({"作业/a.zip": zipped(FILES)}),
            "zip in a zip": self.file("a.zip", zipped({"b.zip": zipped(under("b/"))})),
        }
        for way, path in ways.items():
            with self.subTest(way):
                digest, target = self.copy(path)
                self.assertEqual((digest, files_in(target)), (HASH, FILES))

    def test_a_gbk_character_may_end_with_the_byte_of_a_backslash(self):
        self.assertEqual("誠".encode("gbk")[1:], b"\\")
        files = {"誠a.py": b"1", "誠": b"2"}
        archive = zipped({name.encode("gbk"): content for name, content in files.items()})
        self.assertEqual(files_in(self.copy(self.file("a.zip", archive))[1]), files)

    def test_one_file_is_a_hand_in(self):
        self.assertEqual(files_in(self.copy(self.file("张三.cpp", "x"))[1]), {"张三.cpp": b"x"})

    def test_the_hash_follows_names_and_contents(self):
        trees = [{"a": "bc"}, {"ab": "c"}, {"a": "bd"}, {"a": "b", "c": ""}]
        self.assertEqual(len({self.copy(self.tree(files))[0] for files in trees}), len(trees))

    def test_modes_follow_from_the_content_and_empty_folders_stay(self):
        odd = zipfile.ZipInfo("data")
        odd.external_attr = 0o104777 << 16
        archive = zipped({odd: "x", "go": "#!/bin/sh\n", "bot": b"\x7fELF", "obj/": ""})
        target = self.copy(self.file("a.zip", archive))[1]
        self.assertEqual({path.name: path.stat().st_mode & 0o7777 for path in [target, *target.iterdir()]},
                         {"copy": 0o755, "data": 0o644, "go": 0o755, "bot": 0o755, "obj": 0o755})

    def test_no_name_leads_outside(self):
        absolute = str(self.folder() / "x")
        for name in ("../x", "a/../../x", "a\\..\\..\\x", absolute, "\\x", "C:\\x", ".git/../../x"):
            with self.subTest(name):
                self.refused(self.file("a.zip", zipped({"bot.py": "1", name: "x"})), name, "leads outside")

    def test_names_that_cannot_be_written(self):
        for files, cause in [({"a" * 256: "x"}, "too long"), ({"a/" * 40 + "b": "x"}, "too many folders"),
                             ({"a\nb": "x"}, "a\\x0a"), ({b"\xff.py": "x"}, "Rename"),
                             ({"a": "x", "a/b": "x"}, "twice"), ({"a/b": "x", "a\\b": "y"}, "twice")]:
            with self.subTest(cause):
                self.refused(self.file("a.zip", zipped(files)), cause)

    def test_links_and_pipes_are_refused(self):
        other, link = self.tree(FILES), zipfile.ZipInfo("link")
        link.external_attr = 0o120777 << 16
        self.refused(self.file("a.zip", zipped({link: str(other), "link/x": "x"})), '"link" is a link')
        for make in (os.mkfifo, lambda path: path.symlink_to(other),
                     lambda path: path.symlink_to(other / "bot.py")):
            folder = self.tree(FILES)
            make(folder / "odd")
            self.refused(folder, '"odd" is a link or a special file')
            self.refused(folder / "odd", '"odd" is a link or a special file')

    def test_the_limit_of_bytes_holds_whatever_a_zip_claims(self):
        half = bytes(32 << 20)
        target = self.copy(self.file("a.zip", zipped({"a": half, "b": half})))[1]
        self.assertEqual(sum(path.stat().st_size for path in target.iterdir()), 64 << 20)
        archive = zipped({"a": half, "b": half + b"x"})
        self.refused(self.file("a.zip", archive), '64 MiB at "b"')
        lying = archive.replace(struct.pack("<I", len(half) + 1), struct.pack("<I", 9))
        self.assertEqual(zipfile.ZipFile(io.BytesIO(lying)).getinfo("b").file_size, 9)
        self.refused(self.file("a.zip", lying), "64 MiB")
        self.refused(self.tree({"a": half, "b": half + b"x"}), "64 MiB")

    def test_the_limit_of_files_and_folders(self):
        files = {str(number): "x" for number in range(2000)}
        self.assertEqual(len(files_in(self.copy(self.file("a.zip", zipped(files)))[1])), 2000)
        self.refused(self.file("a.zip", zipped({**files, "more": ""})), "more than 2000")
        nested = {f"{number}/a/b": "x" for number in range(1001)}
        self.refused(self.file("a.zip", zipped(nested)), "more than 2000")

    def test_archives_that_cannot_be_read(self):
        stored = zipped({"bot.py": "print(12345678901234567890)"}, zipfile.ZIP_STORED)
        locked, strange = bytearray(stored), bytearray(stored)
        directory = stored.index(b"PK\1\2")
        locked[6] = locked[directory + 8] = 1
        strange[8] = strange[directory + 10] = 98
        for name, content, cause in [
                ("a.rar", b"Rar!\x1a\7\0", "not a zip"), ("a.7z", b"7z\xbc\xaf'\x1c", "not a zip"),
                ("a.tar.gz", b"\x1f\x8b\x08", "not a zip"), ("a.zip", b"Rar!\x1a\7\0", "renaming"),
                ("a.zip", bytes(locked), "password"), ("a.zip", bytes(strange), "Deflate"),
                ("a.zip", stored[:-30], "damaged"), ("a.zip", stored.replace(b"123", b"321"), "damaged")]:
            with self.subTest(name=name, cause=cause):
                self.refused(self.file(name, content), cause)

    def test_an_empty_or_missing_hand_in(self):
        for path in (self.tree({}), self.tree(LITTER), self.tree({"bot.py": ""}), self.file("a.zip", b""),
                     self.file("a.zip", zipped({})), self.file("a.zip", zipped({"张三/": ""}))):
            self.refused(path, "is empty")
        self.refused(self.folder() / "gone", "Cannot read", "gone")

    def test_a_target_that_holds_something_is_left_alone(self):
        target = self.tree({"old": "x"})
        self.assert_refused(["copy", self.tree(FILES), target], "Cannot make")
        self.assertEqual(files_in(target), {"old": b"x"})


class Stamping(hand_ins.Case):
    def test_it_changes_with_the_hand_in_and_not_with_litter(self):
        folder = self.tree(FILES)
        inner = folder / "数据" / "开局.txt"
        stamps = [self.call("stamp", folder)]
        (folder / "__pycache__").mkdir()
        (folder / "数据" / ".DS_Store").write_text("x")
        self.assertEqual(self.call("stamp", folder), stamps[0])
        for change in (lambda: inner.write_text("longer"), lambda: os.utime(inner, (1, 1)),
                       lambda: inner.rename(folder / "moved"), (folder / "moved").unlink):
            change()
            stamps.append(self.call("stamp", folder))
        self.assertEqual(len(set(stamps) - {0}), 5)

    def test_a_zip_has_one_until_it_is_gone(self):
        path = self.file("a.zip", zipped(FILES))
        first = self.call("stamp", path)
        path.write_bytes(zipped(LITTER))
        self.assertEqual(len({0, first, self.call("stamp", path)}), 3)
        path.unlink()
        self.assertEqual(self.call("stamp", path), 0)
