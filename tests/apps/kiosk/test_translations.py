"""Each .po file is well formed, complete, and keeps its places for numbers."""

import gettext
import io
import re
import subprocess
import tempfile
import unittest

from support.programs import BUILD, ROOT

FILES = sorted((ROOT / "data/po").glob("*.po"))


class TranslationTest(unittest.TestCase):
    def test_every_text_is_translated(self):
        self.assertLessEqual({"de", "es", "fr", "it", "nl", "pt", "ru", "tr"},
                             {path.stem for path in FILES})
        for path in FILES:
            with self.subTest(path.name):
                subprocess.run(["msgcmp", path, BUILD / "texts.pot"], check=True)
                compiled = subprocess.check_output(["msgfmt", "--check", "-o", "-", path])
                catalogue = gettext.GNUTranslations(io.BytesIO(compiled))
                for english in re.findall(r'(?m)^msgid "(.*\{\}.*)"', path.read_text()):
                    counted = catalogue.ngettext(english, "", 5) != ""
                    forms = [catalogue.ngettext(english, "", count) if counted
                             else catalogue.gettext(english) for count in (1, 2, 5)]
                    self.assertEqual({form.count("{}") for form in forms}, {english.count("{}")})

    def test_a_broken_file_stops_the_build_at_its_line(self):
        with tempfile.NamedTemporaryFile("w", suffix=".po") as broken:
            print('msgid "Menu"\nmsgstr "Menü', file=broken, flush=True)
            result = subprocess.run([BUILD / "compile-po", broken.name], capture_output=True,
                                    text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn(".po:2: a quote is missing", result.stderr)
