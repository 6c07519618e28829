"""The library as other programs compile and link against it."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.programs import BUILD, ROOT

LIBRARY = BUILD / "libcheckers.a"
HEADERS = sorted((ROOT / "include").glob("*/*.h"))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include"]
C = ["cc", "-std=c11", *STRICT]
CPP = ["c++", "-std=c++17", *STRICT]
STOPPED_SEARCH = """
int main()
{
    std::atomic<bool> stop{true};
    CheckersRequest request{};
    request.position = checkers_start_position();
    request.level = CHECKERS_HARD;
    request.stop = &stop;
    CheckersAnswer answer;
    int sum = 0;
    DRAUGHTS_FOR_EACH_SQUARE(square, request.position.pieces[CHECKERS_RED])
        sum += square;
    return checkers_choose_move(&request, &answer) && answer.stopped ? sum : 1;
}
"""


def exported_names():
    listed = subprocess.run(["nm", "--extern-only", "--defined-only", LIBRARY], check=True,
                            capture_output=True, text=True).stdout
    return set(re.findall(r"^\w+ \w (\w+)$", listed, re.M))


class LibraryTest(unittest.TestCase):
    def test_each_header_compiles_alone_as_cpp(self):
        subprocess.run([*CPP, "-fsyntax-only", "-xc++", *HEADERS], check=True)

    def test_a_cpp_program_links_every_function_and_runs(self):
        declared = {name for header in HEADERS
                    for name in re.findall(r"^\w.*?(\w+)\(", header.read_text(), re.M)}
        functions = declared & exported_names()
        self.assertIn("draughts_pdn_open", functions)
        source = "".join(f"#include <{header.parent.name}/{header.name}>\n" for header in HEADERS)
        source += "".join(f"auto *use_{name} = &{name};\n" for name in functions) + STOPPED_SEARCH
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "program")
            subprocess.run([*CPP, "-xc++", "-", "-xnone", LIBRARY, "-pthread", "-o", program],
                           input=source, text=True, check=True)
            self.assertEqual(subprocess.run([program]).returncode, sum(range(1, 13)))

    def test_either_main_header_declares_the_whole_api(self):
        declared = set(re.findall(r"\w+", "".join(header.read_text() for header in HEADERS)))
        uses = "".join(f"(void){name};" for name in declared & exported_names())
        for header in ("checkers/checkers.h", "draughts/draughts.h"):
            for compiler in ([*C, "-xc"], [*CPP, "-xc++"]):
                subprocess.run([*compiler, "-fsyntax-only", "-"], text=True, check=True,
                               input=f"#include <{header}>\nint main(void) {{ {uses} }}")

    def test_the_manuals_example_prints_an_opening_move(self):
        example = re.search(r"```c\n(.*?)```", (ROOT / "docs/dev/library.md").read_text(), re.S)[1]
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "example")
            subprocess.run([*C, "-xc", "-", "-xnone", LIBRARY, "-pthread", "-lm", "-o", program],
                           input=example, text=True, check=True)
            self.assertRegex(subprocess.check_output([program], text=True), r"\A\d+-1[3-6]\n\Z")

    def test_no_name_can_clash_with_a_programs_own(self):
        prefixes = tuple({f"{header.parent.name}_" for header in HEADERS})
        self.assertEqual([name for name in exported_names()
                          if not name.lower().startswith(prefixes)], [])
