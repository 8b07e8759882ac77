"""Every string in the sources has a finished translation that keeps its placeholders. usage: translations_test.py LUPDATE"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

LUPDATE = sys.argv.pop()


def messages_in(path):
    """The forms of each translation, by context, source and comment."""
    found = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] if message.get("numerus") else [translation.text]
            key = (context.findtext("name"), message.findtext("source"), message.findtext("comment"))
            found[key] = [] if translation.get("type") else forms
    return found


def placeholders(text):
    return set(re.findall(r"%[1-9n]", text))


class TranslationsTest(unittest.TestCase):
    def test_each_language_is_complete(self):
        with tempfile.TemporaryDirectory() as folder:
            scan = subprocess.run([LUPDATE, "-silent", "-I", ".", "app", "qml", "-ts", f"{folder}/all.ts"], check=True, capture_output=True, text=True)
            # What lupdate cannot parse, it files under a context that the program never asks for.
            self.assertEqual(scan.stderr, "")
            wanted = messages_in(f"{folder}/all.ts")
        self.assertGreater(len(wanted), 2000)
        sources = "".join(path.read_text("utf-8") for path in Path("app").rglob("*.*"))
        named = set(re.findall(r'(?:TR_FUNCTIONS\(|translate\(\s*"|NOOP\(")(\w+)', sources)) | {path.stem for path in Path("qml").rglob("*.qml")}
        faults = [f"a context without its namespace: {context}" for context in {key[0] for key in wanted} - named if "::" not in context]
        for language in ("en", "de", "es", "fr", "it"):
            have = messages_in(Path(f"translations/acies_{language}.ts"))
            for key in wanted:
                is_plural = "%n" in key[1]
                if language == "en" and not is_plural:
                    continue
                forms = have.get(key, [])
                if len(forms) < 1 + is_plural or not all(forms):
                    faults.append(f"{language}: untranslated: {key}")
                # A singular may say "once" in place of its number.
                elif any(placeholders(form) != placeholders(key[1]) for form in [forms[0] + "%n" * is_plural, *forms[1:]]):
                    faults.append(f"{language}: placeholders differ: {key}")
            faults += [f"{language}: no longer used: {key}" for key in have.keys() - wanted.keys()]
        self.assertFalse(faults, "\n" + "\n".join(faults[:50]))


unittest.main()
