"""Finds the project's C++ files, and what they include."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PUBLIC_HEADERS = "core/runtime/include"

_INCLUDE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)[">]')


@dataclass(frozen=True)
class Include:
    line: int
    name: str
    quoted: bool


def includes_of(file: Path) -> list[Include]:
    lines = enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
    matches = ((number, _INCLUDE.match(line)) for number, line in lines)
    return [Include(number, match[2], match[1] == '"') for number, match in matches if match]


def resolve(include: Include, file: Path, root: Path) -> Path | None:
    """The project's file that the include names, or None for a library's or a generated one."""
    folders = [file.parent, root] if include.quoted else [root, root / PUBLIC_HEADERS]
    candidates = ((folder / include.name).resolve() for folder in folders)
    return next((path for path in candidates if path.is_file() and path.is_relative_to(root)), None)


def reached_from(file: Path, root: Path) -> set[Path]:
    """The file, and every header of the project that it includes at any depth."""
    reached = {file}
    waiting = [file]
    while waiting:
        current = waiting.pop()
        for include in includes_of(current):
            header = resolve(include, current, root)
            if header and header not in reached:
                reached.add(header)
                waiting.append(header)
    return reached


def cpp_files(root: Path, suffixes: tuple[str, ...] = (".cpp", ".h")) -> list[Path]:
    folders = (path for path in root.iterdir() if path.is_dir() and not path.name.startswith((".", "build")))
    return sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in suffixes)
