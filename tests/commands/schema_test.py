"""Checks files against `acies schema` with an independent validator. usage: schema_test.py PROGRAM"""

import json
import subprocess
import sys
import unittest
from pathlib import Path

import jsonschema
import yaml

SCHEMA = json.loads(subprocess.run([sys.argv.pop(), "schema", "--lang", "en"], capture_output=True, check=True).stdout)
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def with_text_keys(value):
    if isinstance(value, dict):
        return {str(key): with_text_keys(item) for key, item in value.items()}
    return [with_text_keys(item) for item in value] if isinstance(value, list) else value


def faults_in(text):
    return [fault.message[:300] for fault in VALIDATOR.iter_errors(with_text_keys(yaml.safe_load(text)))]


class SchemaTest(unittest.TestCase):
    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_our_files_are_valid(self):
        paths = [*Path("scenarios").glob("*.yaml"), *Path("tests/formats").glob("scenario-*"), *Path("tests/rulings").glob("*/*")]
        self.assertGreater(len(paths), 100)
        for path in paths:
            self.assertEqual(faults_in(path.read_text(encoding="utf-8")), [], path)

    def test_slips_are_found(self):
        for battle, right, wrong in [
            ("numistro", "title:", "titel:"),
            ("numistro", "format: 1", "format: 2"),
            ("numistro", "type: auxilia", "type: PH"),
            ("numistro", "command: ", "command: 9"),
            ("numistro", "rule: swords-hit", "rule: sword-hits"),
            ("numistro", "who:", "whom:"),
            ("paestum", "tq: ", "tq: 9"),
            ("paestum", "edge: low", "edge: bottom"),
        ]:
            text = Path(f"scenarios/{battle}.yaml").read_text(encoding="utf-8")
            self.assertTrue(faults_in(text.replace(right, wrong)), wrong)


unittest.main()
