"""Usage: test_catalogues.py LUPDATE. Checks that what lupdate collects is what the program will look up."""

import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LUPDATE = sys.argv.pop(1)


def messages(catalogue):
    return {(context.findtext("name"), message.findtext("source"), message.get("numerus") == "yes")
            for context in ElementTree.parse(catalogue).getroot() for message in context.iter("message")}


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            template = Path(folder) / "playset.ts"
            subprocess.run([LUPDATE, "-silent", "-I", ROOT, "app", "core", "render", "widgets", "-ts", template],
                           cwd=ROOT, check=True, capture_output=True)
            cls.collected = messages(template)

    def test_core_and_widgets_are_collected(self):
        self.assertIn(("playset::Core", "The file is empty.", False), self.collected)
        self.assertIn(("playset::ActionTable", "Animation Set", False), self.collected)

    def test_every_context_has_the_namespace(self):
        # lupdate loses it in some functions whose return type starts with a namespace. Writing playset:: there helps.
        self.assertEqual([m for m in self.collected if not m[0].startswith("playset::")], [])

    def test_english_has_exactly_the_plurals(self):
        self.assertEqual({m for m in self.collected if m[2]}, messages(ROOT / "translations" / "playset_en.ts"))


if __name__ == "__main__":
    unittest.main()
