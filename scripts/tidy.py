#!/usr/bin/env python3
"""Runs clang-tidy on the project. Clean results are cached by content, and every checkout shares the cache."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_flags import Compilation, read_database, standalone
from includes import ROOT, cpp_files, includes_of, reached_from

# Older versions cannot read libstdc++'s ranges.
OLDEST_VERSION = 16
# A precompiled header costs about as much as it saves on one file.
FILES_WORTH_PRECOMPILING = 3


def find_clang_tidy() -> Path | None:
    for version in range(40, OLDEST_VERSION - 1, -1):
        if found := shutil.which(f"clang-tidy-{version}"):
            return Path(found)
    plain = shutil.which("clang-tidy")
    return Path(plain) if plain and int(version_of(Path(plain)).split(".")[0]) >= OLDEST_VERSION else None


def version_of(tool: Path) -> str:
    text = subprocess.run([tool, "--version"], capture_output=True, text=True, check=True).stdout
    return text.split("version ")[1].split()[0]


def cache_key(compilation: Compilation, root: Path, tool_version: str) -> str:
    """Changes with anything that the verdict depends on, but not with the checkout's folder."""
    digest = hashlib.sha256(tool_version.encode())
    for flag in compilation.flags:
        digest.update(flag.replace(str(root), "").encode() + b"\0")
    configs = (folder / ".clang-tidy" for folder in compilation.source.parents if folder.is_relative_to(root))
    for file in sorted(reached_from(compilation.source, root) | {config for config in configs if config.is_file()}):
        digest.update(file.relative_to(root).as_posix().encode() + b"\0" + file.read_bytes() + b"\0")
    return digest.hexdigest()


def precompile(tool: Path, group: list[Compilation], folder: Path) -> list[str]:
    """Flags that spare each file of the group from parsing the library headers that the build precompiles."""
    prefix_header = group[0].prefix_header
    compiler = tool.resolve().with_name("clang++")
    if prefix_header is None or len(group) < FILES_WORTH_PRECOMPILING or not compiler.exists():
        return []
    header = folder / "libraries.h"
    header.write_text("".join(f"#include <{each.name}>\n" for each in includes_of(prefix_header) if not each.quoted))
    output = header.with_suffix(".pch")
    # clang-tidy defines this macro, and refuses a header that was compiled without it.
    command = [str(compiler), *group[0].flags, "-Xclang", "-setup-static-analyzer", "-fpch-instantiate-templates",
               "-x", "c++-header", str(header), "-o", str(output)]
    return ["-include-pch", str(output)] if subprocess.run(command).returncode == 0 else []


def check(tool: Path, compilation: Compilation, extra_flags: list[str], stamp: Path) -> bool:
    command = [str(tool), "--quiet", str(compilation.source), "--", *compilation.flags, *extra_flags]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, end="", flush=True)
    return done.returncode == 0


def check_all(tool: Path, compilations: list[Compilation], jobs: int) -> bool:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "playset" / "tidy"
    cache.mkdir(parents=True, exist_ok=True)
    version = version_of(tool)
    stamps = {each: cache / cache_key(each, ROOT, version) for each in compilations}
    groups: dict[Path | None, list[Compilation]] = defaultdict(list)
    for compilation, stamp in stamps.items():
        if not stamp.exists():
            groups[compilation.prefix_header].append(compilation)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        flags = pool.map(lambda group: precompile(tool, group, Path(tempfile.mkdtemp(dir=scratch))), groups.values())
        checks = [pool.submit(check, tool, each, extra_flags, stamps[each])
                  for group, extra_flags in zip(groups.values(), flags) for each in group]
        failures = sum(not each.result() for each in checks)
    print(f"clang-tidy {version}: {len(checks)} checked, {len(stamps) - len(checks)} cached, {failures} failed")
    return failures == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="sources, headers or folders; by default, everything")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count() or 1, help="files to check at once")
    parser.add_argument("-p", "--build", type=Path, default=ROOT / "build", help="a build made with the test preset")
    parser.add_argument("--which", action="store_true", help="only print the clang-tidy that would run")
    options = parser.parse_args()

    tool = find_clang_tidy()
    if tool is None:
        sys.exit(f"Install clang-tidy {OLDEST_VERSION} or later.")
    if options.which:
        print(tool)
        return 0
    if not (options.build / "compile_commands.json").is_file():
        sys.exit(f"{options.build} has no compile commands. Run scripts/test first.")

    sources = cpp_files(ROOT, (".cpp",))
    chosen: set[Path] = set()
    for path in [path.resolve() for path in options.paths] or [ROOT]:
        if path.suffix == ".h":
            matches = {source for source in sources if path in reached_from(source, ROOT)}
        else:
            matches = {source for source in sources if source.is_relative_to(path)}
        if not matches:
            sys.exit(f"No source of the project is at {path} or includes it.")
        chosen |= matches
    database = read_database(options.build)
    for source in sorted(chosen - database.keys()):
        if not source.is_relative_to(ROOT / "examples"):
            sys.exit(f"{source} is not part of the build. Run scripts/test first, or add it to a target.")
    compilations = [database.get(source) or standalone(source, ROOT) for source in sorted(chosen)]
    return 0 if check_all(tool, compilations, options.jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
