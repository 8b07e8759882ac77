"""Runs the manual's examples, and follows its links. usage: docs_test.py PROGRAM"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop())
PAGES = [Path("README.md"), Path("CHANGELOG.md"), *sorted(Path("docs").rglob("*.md"))]


def examples(language):
    found = [(page, text) for page in PAGES for text in re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)]
    assert found, language
    return found


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class DocsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("scenarios", "tests"):
            (self.folder / name).symlink_to(Path(name).resolve())

    def run_acies(self, *arguments):
        home = {name: str(self.folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
        done = subprocess.run([PROGRAM, *arguments], cwd=self.folder, env=os.environ | home | {"LANGUAGE": "en"}, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, f"{arguments}: {done.stderr}")
        return done

    def test_commands(self):
        man = re.search(r"EXAMPLES\n\.nf\n(.*?)\.fi", Path("packaging/acies.6").read_text(), re.S)[1].replace("\\-", "-")
        lines = [line for _, text in [*examples("sh"), (None, man)] for line in text.splitlines() if re.match("(build/bin/)?acies ", line)]
        self.assertGreater(len(lines), 10)
        for line in lines:
            self.run_acies(*shlex.split(line, comments=True)[1:])

    def test_yaml(self):
        for page, text in examples("yaml"):
            command = "replay" if "\nrecord:" in text else "resolve" if "\naction:" in text else "check"
            if "\ncharts:" in text:
                command = "resolve"
                text = next(one for _, one in examples("yaml") if "system: gboh" in one and "\naction:" in one) + text.split("\n", 1)[1]
            elif not text.startswith("format:"):
                text = Path("scenarios/ford.yaml").read_text("utf-8").split("\ntranslations:")[0] + "\n" + text
            (self.folder / "example.yaml").write_text(text, "utf-8")
            self.assertEqual(self.run_acies(command, "example.yaml").stderr, "", page)

    def test_rosters_and_force_lists(self):
        # Deployment tables are pasted in the window, and the deployment test reads that one.
        for suffix, (page, text) in [("csv", one) for one in examples("csv")] + [("txt", one) for one in examples("text") if one[1][0] != "|"]:
            (self.folder / f"example.{suffix}").write_text(text, "utf-8")
            self.assertEqual(self.run_acies("convert", f"example.{suffix}", "out.yaml", "--replace").stderr, "", page)

    def test_code_is_quoted_as_it_stands(self):
        sources = "".join(path.read_text("utf-8") for folder in ("model", "app") for path in Path(folder).rglob("*.cpp"))
        for page, text in examples("cpp"):
            self.assertTrue("".join(text.split()) in "".join(sources.split()), f"{page}: {text}")

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
                path = page.parent / target if target else page
                self.assertTrue(path.exists() and (not anchor or anchor in anchors_of(path)), f"{page}: {target}#{anchor}")

    def test_the_contents_lead_to_every_page(self):
        contents = Path("docs/README.md").read_text("utf-8")
        pages = [page.relative_to("docs") for page in Path("docs").rglob("*.md") if page.name != "README.md"]
        self.assertEqual([page for page in pages if f"]({page})" not in contents], [])

    def test_every_command_is_documented(self):
        commands = re.findall(r"^  acies ([a-z]+)", self.run_acies("--help").stdout, re.M)
        self.assertIn("check", commands)
        for command in commands:
            self.assertIn(f"`acies {command} ", Path("docs/reference/commands.md").read_text("utf-8"))
            self.assertIn(f'"{command} "', Path("packaging/acies.6").read_text())


unittest.main()
