"""Prints the licence notices of every crate that is built into hexpress on any system, for a release's archives."""

import json
import subprocess
from pathlib import Path
from typing import Any

NOTICE_NAMES: tuple[str, ...] = ("licen", "copying", "notice", "unlicense")


def built_in(metadata: dict[str, Any]) -> list[dict[str, Any]]:
    """The packages reached from hexpress by ordinary dependencies, which leaves out what only tests and builds use."""
    nodes = {node["id"]: node for node in metadata["resolve"]["nodes"]}
    reached: set[str] = set()
    waiting: list[str] = [metadata["resolve"]["root"]]
    while waiting:
        for dependency in nodes[waiting.pop()]["deps"]:
            if dependency["pkg"] not in reached and any(way["kind"] is None for way in dependency["dep_kinds"]):
                reached.add(dependency["pkg"])
                waiting.append(dependency["pkg"])
    return sorted((package for package in metadata["packages"] if package["id"] in reached), key=lambda p: p["name"])


def notice(package: dict[str, Any]) -> str:
    files = sorted(Path(package["manifest_path"]).parent.iterdir())
    texts = [file.read_text(errors="replace") for file in files if file.is_file() and file.name.lower().startswith(NOTICE_NAMES)]
    heading = f"{package['name']} {package['version']}, under {package['license']}"
    authors = ", ".join(package["authors"]) or package["repository"]
    return "\n\n".join(["=" * 80, heading, *(texts or [f"Its package holds no licence file. It is by {authors}."])])


def main() -> None:
    metadata = json.loads(subprocess.check_output(["cargo", "metadata", "--locked", "--format-version", "1"]))
    print("hexpress is built with these crates.\n")
    print("\n".join(notice(package) for package in built_in(metadata)))


if __name__ == "__main__":
    main()
