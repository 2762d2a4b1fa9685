"""Turns the build's compile commands into flags that clang understands."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from includes import PUBLIC_HEADERS

GCC_ONLY = {"-Wno-restrict", "-Wno-maybe-uninitialized", "-Winvalid-pch", "-fno-semantic-interposition",
            "-mno-direct-extern-access"}
# clang blames its caller for a deprecated call inside libstdc++'s stable_sort. The build reports real ones.
FOR_CLANG = ("-Wno-deprecated-declarations", "-Wno-unknown-warning-option")


@dataclass(frozen=True)
class Compilation:
    source: Path
    flags: tuple[str, ...]
    # The list of headers that the build precompiles for this source.
    prefix_header: Path | None = None


def for_clang(source: Path, command: str) -> Compilation:
    flags = []
    prefix_header = None
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c", "-include-pch"):
            next(word for word in words if word != "-Xclang")
        elif word == "-include":
            header = Path(next(word for word in words if word != "-Xclang"))
            if header.name == "cmake_pch.hxx":
                prefix_header = header
            else:
                flags += [word, str(header)]
        elif word not in GCC_ONLY and word != "-Xclang":
            flags.append(word)
    return Compilation(source, (*flags, *FOR_CLANG), prefix_header)


def read_database(build: Path) -> dict[Path, Compilation]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in entries}
    return {source: for_clang(source, command) for source, command in commands.items() if source.suffix == ".cpp"}


def standalone(source: Path, root: Path) -> Compilation:
    """For an example, which a project of its own builds against the installed runtime."""
    return Compilation(source, ("-std=c++20", f"-I{root / PUBLIC_HEADERS}", "-Wall", "-Wextra",
                                "-Wno-missing-field-initializers", "-Werror", *FOR_CLANG))
