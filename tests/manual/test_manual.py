"""The manual's own text, held to the programs and to itself."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import BUILD, CHECKERS, KIOSK, ROOT

USERS_PAGES = sorted(ROOT.glob("docs/*.md"))
DEVELOPERS_PAGES = sorted(ROOT.glob("docs/dev/*.md"))
PAGES = sorted(ROOT.glob("*.md")) + USERS_PAGES + DEVELOPERS_PAGES
COMMAND_AND_OUTPUT = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)")


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", page.read_text())


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def links(page):
    """The file and the anchor of each link and picture."""
    for target in re.findall(r"\]\(([^)]+)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.*)", prose(page))}


def flags(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class ExampleTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def shell(self, command):
        env = {"PATH": f"{BUILD}:{os.environ['PATH']}", "HOME": str(self.folder)}
        result = subprocess.run(command, shell=True, cwd=self.folder, env=env,
                                capture_output=True, encoding="utf-8", timeout=600)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def test_each_command_prints_what_its_page_shows(self):
        examples = [(page, example) for page in PAGES for block in blocks(page, "console")
                    for example in COMMAND_AND_OUTPUT.findall(block)]
        self.assertGreater(len(examples), 8)
        for page, (command, output) in examples:
            with self.subTest(page=page.name, command=command):
                self.assertEqual(self.shell(command), output)

    def test_each_settings_file_is_read_without_a_fault(self):
        files = [block for page in PAGES for block in blocks(page, "ini")]
        self.assertGreater(len(files), 2)
        for text in files:
            with self.subTest(text):
                (self.folder / "my.conf").write_text(text)
                self.shell("checkers-kiosk --config my.conf --check-config")


class NameTest(unittest.TestCase):
    def test_the_flag_table_has_the_flags_of_the_game(self):
        table = (ROOT / "docs/commands.md").read_text().split("| flag | meaning |")[1]
        listed = flags(" ".join(re.findall(r"(?m)^\| (.*?) \|", table.split("\n\n")[0])))
        known = flags(subprocess.check_output([KIOSK, "--help"], text=True))
        self.assertEqual(listed, known - {"--help", "--version"})

    def test_the_command_table_has_the_commands_of_the_tool(self):
        table = (ROOT / "docs/commands.md").read_text().split("| command | prints |")[1]
        cells = " ".join(re.findall(r"(?m)^\| (.*?) \|", table.split("\n\n")[0]))
        usage = subprocess.check_output([CHECKERS, "--help"], text=True)
        known = re.findall(r"(?m)^([a-z]+)\b", usage)
        self.assertEqual(set(re.findall(r"`(\w+)", cells)), set(known))

    def test_each_make_target_exists(self):
        rules = subprocess.run(["make", "--print-data-base", "--question", "help"], cwd=ROOT,
                               capture_output=True, text=True).stdout
        targets = set(re.findall(r"(?m)^([\w%-]+):", rules))
        for page in PAGES:
            for name in re.findall(r"(?m)(?:`|^ *|sudo )make ([a-z][\w-]*)(?=[` \n])(?! [a-z])",
                                   page.read_text()):
                with self.subTest(page=page.name, target=name):
                    self.assertTrue({name, re.sub(r"-.*", "-%", name)} & targets)

    def test_each_path_in_the_source_exists(self):
        for page in PAGES:
            if page.name == "CHANGELOG.md":
                continue
            for path in re.findall(r"`((?:src|include|tests|data|packaging|docs)/[\w/.*-]+)`",
                                   prose(page)):
                with self.subTest(page=page.name, path=path):
                    self.assertTrue(any(ROOT.glob(path.replace("NAME", "*"))))


class WayTest(unittest.TestCase):
    def test_each_link_leads_somewhere(self):
        for page in PAGES:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_each_page_and_picture_can_be_found(self):
        def linked(*pages):
            return {target for page in pages for target, _ in links(page)}

        self.assertEqual(set(USERS_PAGES) - linked(ROOT / "README.md"), set())
        self.assertEqual(set(DEVELOPERS_PAGES) - linked(ROOT / "CONTRIBUTING.md"), set())
        self.assertEqual(set(ROOT.glob("docs/pictures/*")) - linked(*PAGES), set())

    def test_visitors_and_owners_meet_no_c(self):
        for page in USERS_PAGES:
            with self.subTest(page.name):
                self.assertEqual(re.findall(r"```c\n|\w\.[ch]\b|\bsrc/|\b(?:checkers|draughts)_\w+",
                                            page.read_text()), [])
