"""Writes Pip, Playset's sample character, as a binary glTF file."""

import argparse
from pathlib import Path

import character
from export import to_glb


def main() -> None:
    parser = argparse.ArgumentParser(prog="sample_character", description=__doc__)
    parser.add_argument("output", type=Path, help="the .glb file to write")
    output: Path = parser.parse_args().output
    contents = to_glb(character.NAME, character.meshes(), character.clips())
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(contents)
    except OSError as error:
        parser.exit(1, f"{parser.prog}: cannot write {output}: {error.strerror}\n")


if __name__ == "__main__":
    main()
