"""Includes point down. docs/developers/architecture.md draws the same layers."""

import re
import unittest
from pathlib import Path

# From the bottom up. A folder may include itself and any folder of an earlier line, but not one beside it.
LAYERS = """
model/base
model/hex
model/scenario
model/play
model/house
model/ancients model/gboh
model/systems
model/analysis
model/files/disk
model/files/yaml
model/files/scenario
model/files/battle model/files/exchange model/files/event
app/text app/paint app/home app/http
app/inventory app/convert app/table app/ui
app/forms app/sheets app/club app/manual
app/referee app/editor app/library app/lab app/print
app/campaign app/phones
app/organiser
app/window app/cli
app/main.cpp
"""
HEIGHTS = {folder: height for height, line in enumerate(LAYERS.strip().splitlines()) for folder in line.split()}

# The libraries that each part must do without, so that it runs with no window or with no Qt at all.
WINDOW = r"Q(Quick|Qml|tQml|Widget|Application|FileDialog|AbstractListModel)"
BARRED = {
    r"model/(?!files)": r"Q|yaml",
    r"model/|app/(text|home|inventory|table|club|http)/": WINDOW + r"|Q(GuiApplication|Painter|Image|Color)|app/paint/",
    r"app/(paint|convert|sheets|cli)/": WINDOW + r"|app/ui/",
}


def folder_of(path):
    return next((folder for folder in HEIGHTS if path == folder or path.startswith(folder + "/")), None)


def faults_in(path, text):
    own = folder_of(path)
    if own is None:
        return [f"{path} is in no layer"]
    faults = []
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^">]+)', text, re.M):
        other = folder_of(name)
        if bracket == '"' and (other is None or (other != own and HEIGHTS[other] >= HEIGHTS[own])):
            faults.append(f"{path} includes {name}, which is not below it")
        if any(re.match(part, path) and re.match(barred, name) for part, barred in BARRED.items()):
            faults.append(f"{path} must do without {name}")
    return faults


class LayersTest(unittest.TestCase):
    def test_every_include_points_down(self):
        paths = [path for top in ("model", "app") for path in Path(top).rglob("*") if path.suffix in (".h", ".cpp")]
        self.assertGreater(len(paths), 400)
        faults = [fault for path in paths for fault in faults_in(path.as_posix(), path.read_text("utf-8"))]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_it_sees_each_kind_of_fault(self):
        for path, include in [
            ("model/gboh/game.h", '"model/ancients/game.h"'),
            ("model/play/step.h", '"app/text/terms.h"'),
            ("app/referee/referee.h", '"app/editor/editor.h"'),
            ("app/editor/editor.h", '"../referee/referee.h"'),
            ("app/table/table.h", "<QQuickWindow>"),
            ("model/hex/hex.h", "<QString>"),
            ("app/new/thing.h", "<vector>"),
        ]:
            self.assertTrue(faults_in(path, "#include " + include), path)


unittest.main()
