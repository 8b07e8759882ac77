"""Runs clang-tidy on the given files, skipping those it has already found clean.

usage: tidy.py BUILD_FOLDER FILE...

Most of clang-tidy's time goes on headers, so a target's sources are joined into one file for the checks. Each
source is then parsed alone, with no precompiled header, which shows that it compiles by itself.

A clean result is remembered by everything that decides it, with the checkout's path taken out, so that
every checkout of one user shares the results.
"""

import bisect
import collections
import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
CLANG = "clang++-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "acies" / "clang-tidy"
BATCH_BYTES = 250_000
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
USING_DECLARATION = re.compile(r"^\s*using (?!namespace |enum )[\w:]*::", re.MULTILINE)
# A directive that changes a macro makes clang-tidy forget which includes would be duplicates.
NEXT_SOURCE = "#undef ACIES_NEXT_SOURCE\n"


def compile_flags(build):
    """The flags of each of our own sources; generated ones are left out."""
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        words = without_unwanted(shlex.split(entry["command"])[1:]) + ["-Wno-unknown-warning-option"]
        members = [Path(name).resolve() for name in included_by(source)] if source.parent.name == "Unity" else [source]
        for member in members:
            if not member.is_relative_to(build):
                flags.setdefault(member, words)
    return flags


def without_unwanted(words):
    """Drops the input, the output, g++'s precompiled headers and the options that only g++ needs."""
    kept = []
    rest = iter(words)
    for word in rest:
        if word in ("-o", "-c"):
            next(rest)
        elif "cmake_pch" in word:
            kept.pop()
        elif word not in ("-Winvalid-pch", "-mno-direct-extern-access"):
            kept.append(word)
    return kept


@functools.cache
def included_by(path):
    return INCLUDE.findall(path.read_text(encoding="utf-8"))


def inputs_of(source, flags, build):
    """The source, and every header of ours that it reaches."""
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
    found = [source]
    for path in found:
        for name in included_by(path):
            for folder in [path.parent, *folders]:
                header = (folder / name).resolve()
                ours = header.is_relative_to(ROOT) and not header.is_relative_to(build)
                if ours and header not in found and header.is_file():
                    found.append(header)
    return found


def mark_of(inputs, flags, version):
    configurations = [folder / ".clang-tidy" for folder in inputs[0].parents if folder.is_relative_to(ROOT)]
    parts = [version, *flags]
    for path in inputs + [path for path in configurations if path.is_file()]:
        parts += [str(path), hashlib.sha256(path.read_bytes()).hexdigest()]
    text = "\0".join(part.replace(str(ROOT), "") for part in parts)
    return CACHE / hashlib.sha256(text.encode()).hexdigest()


def sources_for(files, inputs):
    """A header is checked through its own source, or else through the first that includes it."""
    chosen = [path for path in files if path in inputs]
    for path in files:
        if any(path in inputs[source] for source in chosen):
            continue
        users = [source for source in inputs if path in inputs[source]]
        if not users:
            sys.exit(f"{path}: error: no target compiles this file")
        chosen.append(min(users, key=lambda source: source.stem != path.stem))
    return chosen


def generate_moc_files(sources, flags, build):
    targets = {
        match[1]
        for source in sources
        if any(name.endswith(".moc") or name.startswith("moc_") for name in included_by(source))
        for flag in flags[source]
        if (match := re.search(r"([^/]+_autogen)/include$", flag))
    }
    if targets:
        subprocess.run(["cmake", "--build", build, "--target", *sorted(targets)], check=True)


def findings(tool, flags):
    """What the tool printed, or nothing if the source is clean."""
    # clang 19 finds a deprecation inside libstdc++ 12's stable_sort. The compiler still reports any of ours.
    result = subprocess.run([*tool, *flags, "-Wno-deprecated-declarations"], capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode != 0 else None


def tidy(source, *options):
    return [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", *options, source, "--"]


def check_alone(source, flags):
    """Among the joined sources, one's use of a name would hide that another's using-declaration is idle."""
    if USING_DECLARATION.search(source.read_text(encoding="utf-8")):
        return findings(tidy(source, "--checks=-*,misc-unused-using-decls"), flags)
    return findings([CLANG, "-fsyntax-only", source], flags)


def check_joined(sources, flags):
    """They are joined and not included, since some checks look at the main file alone."""
    texts = [source.read_text(encoding="utf-8") + NEXT_SOURCE for source in sources]
    starts = list(itertools.accumulate((text.count("\n") for text in texts), initial=0))

    def place(match):
        index = bisect.bisect_left(starts, int(match[1])) - 1
        return f"{sources[index]}:{int(match[1]) - starts[index]}"

    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as joined:
        joined.write("".join(texts))
        joined.flush()
        printed = findings(tidy(joined.name), flags)
        return printed and re.sub(re.escape(joined.name) + r":(\d+)", place, printed)


def batches_of(sources, flags):
    """The largest come first, so that no processor waits on one at the end."""
    batches = collections.defaultdict(list)
    sizes = collections.Counter()
    for source in sorted(sources):
        # Two programs may have the same flags, but not the same file.
        target = (*flags[source], source if "\nint main(" in source.read_text(encoding="utf-8") else None)
        batches[target, sizes[target] // BATCH_BYTES].append(source)
        sizes[target] += source.stat().st_size
    return sorted(batches.values(), key=lambda batch: -sum(source.stat().st_size for source in batch))


def remember(mark):
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        mark.touch()
    except OSError:
        pass  # Without a cache the next run is only slower.


def main():
    build, *files = [Path(argument).resolve() for argument in sys.argv[1:]]
    about = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    version = next(line for line in about.splitlines() if "version" in line)
    flags = compile_flags(build)
    inputs = {source: inputs_of(source, flags[source], build) for source in flags}
    marks = {source: mark_of(inputs[source], flags[source], version) for source in sources_for(files, inputs)}
    due = [source for source, mark in marks.items() if not mark.exists()]
    print(f"clang-tidy: {len(due)} to check, {len(marks) - len(due)} known to be clean", flush=True)
    generate_moc_files(due, flags, build)
    faulty = set()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [(batch, pool.submit(check_joined, batch, flags[batch[0]])) for batch in batches_of(due, flags)]
        jobs += [([source], pool.submit(check_alone, source, flags[source])) for source in due]
        for sources, job in jobs:
            if job.result() is not None:
                print(job.result(), flush=True)
                faulty.update(sources)
    for source in set(due) - faulty:
        remember(marks[source])
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
