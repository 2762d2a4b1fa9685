"""Shows, on small made-up trees, that the include check finds faults and that the lint cache misses when it must."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from compile_flags import FOR_CLANG, Compilation, for_clang  # noqa: E402
from include_direction import faults  # noqa: E402
from tidy import cache_key  # noqa: E402


class TreeTest(unittest.TestCase):
    def tree(self, files: dict[str, str]) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        root = Path(folder.name).resolve()
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        return root


class IncludeDirection(TreeTest):
    def faults(self, folder: str, included: str) -> list[str]:
        headers = ("core/base", "core/model", "core/workspace", "render", "widgets/timeline", "app", "tests/support")
        files = {f"{each}/x.h": "" for each in headers} | {f"{folder}/a.cpp": f"// A\n#include {included}\n"}
        return faults(self.tree(files), self.tree({"QString": "", "qglobal.h": ""}))

    def test_allows_what_points_down(self) -> None:
        for folder, included in (("app", '"widgets/timeline/x.h"'), ("widgets", '"render/x.h"'),
                                 ("render", '"core/workspace/x.h"'), ("core/model", '"core/base/x.h"'),
                                 ("core/model", '"x.h"'), ("core/base", "<queue>"), ("render", "<glad/gl.h>"),
                                 ("core/workspace", "<QString>"), ("core/export", "<QtCore/qglobal.h>"),
                                 ("tests/cli", '"app/x.h"')):
            with self.subTest(folder=folder, included=included):
                self.assertEqual(self.faults(folder, included), [])

    def test_refuses_everything_else(self) -> None:
        for folder, included, reason in (
                ("widgets", '"app/x.h"', "widgets must not include app"),
                ("render", "<widgets/timeline/x.h>", "render must not include widgets"),
                ("core/workspace", '"render/x.h"', "core/workspace must not include render"),
                ("core/base", '"../model/x.h"', "core/base must not include core/model"),
                ("app", '"tests/support/x.h"', "app must not include tests"),
                ("core/runtime", "<QString>", "core/runtime uses no Qt"),
                ("core/base", "<qglobal.h>", "core/base uses no Qt"),
                ("core/workspace", "<QImage>", "of Qt, core/workspace uses QtCore alone"),
                ("core/import", "<QtGui/QImage>", "of Qt, core/import uses QtCore alone"),
                ("core/export", "<glad/gl.h>", "the core uses no OpenGL")):
            with self.subTest(folder=folder, included=included):
                self.assertEqual(self.faults(folder, included), [f"{folder}/a.cpp:2: {included[1:-1]}: {reason}"])

    def test_a_new_folder_of_the_core_needs_a_place(self) -> None:
        self.assertEqual(self.faults("core/misc", "<vector>"),
                         ["core/misc/a.cpp: core/misc has no place in the order of layers"])


class TidyCache(TreeTest):
    FILES = {".clang-tidy": "Checks: a", "core/a.cpp": '#include "core/a.h"', "core/a.h": '#include "b.h"',
             "core/b.h": '#include "a.h"', "core/unused.h": ""}

    def key(self, changes: dict[str, str], flag: str = "-O2", version: str = "22.1") -> str:
        root = self.tree(self.FILES | changes)
        return cache_key(Compilation(root / "core/a.cpp", (f"-I{root}", flag)), root, version)

    def test_ignores_the_checkout_and_unrelated_files(self) -> None:
        self.assertEqual(self.key({}), self.key({"core/unused.h": "int x;"}))

    def test_follows_all_that_the_verdict_depends_on(self) -> None:
        keys = [self.key({}), self.key({}, flag="-O0"), self.key({}, version="22.2"),
                self.key({"core/a.cpp": '#include "core/a.h"\nint x;'}), self.key({"core/b.h": "int x;"}),
                self.key({".clang-tidy": "Checks: b"}), self.key({"core/.clang-tidy": "Checks: a"})]
        self.assertEqual(len(set(keys)), len(keys))

    def test_keeps_only_the_flags_that_clang_can_use(self) -> None:
        command = 'c++ -DA=\\"b\\" -Wno-restrict -Winvalid-pch -include /b/cmake_pch.hxx -include c.h -o a.o -c a.cpp'
        self.assertEqual(for_clang(Path("a.cpp"), command),
                         Compilation(Path("a.cpp"), ('-DA="b"', "-include", "c.h", *FOR_CLANG),
                                     Path("/b/cmake_pch.hxx")))


if __name__ == "__main__":
    unittest.main()
