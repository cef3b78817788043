"""Compiles the engine to WebAssembly, for the offline app.

Pyodide publishes no headers through pip or npm, so those of a native Python of the same minor
version are used, with the sizes of a 32-bit machine. That Python also runs mypyc, with this
file as its script, and lists the C files in `extensions.json`.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import native

WORK = Path("build", "app", "wasm")
_FLAGS = ("-O1", "-fPIC", "-fwrapv", "-ffp-contract=off", "-DNDEBUG", "-w", "-sSIDE_MODULE=2")
_FOUR_BYTES = r"(?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)"
_ABSENT = r"HAVE_GCC_ASM_FOR_\w+|HAVE_\w*UINT128_T|PY_HAVE_PERF_TRAMPOLINE|WITH_MIMALLOC"


def missing(version: str) -> str | None:
    """What is not on PATH, of the programs that compile for that Python version."""
    return next((name for name in ("emcc", f"python{version}") if not shutil.which(name)), None)


def engine(version: str, games: list[str]) -> Path:
    """A folder to lay over `src`: the extensions, and the list of their sources."""
    interpreter = f"cpython-{version.replace('.', '')}"
    listed = native.manifest(native.sources(games)).partition("\n")[2]
    manifest, built = f"{interpreter}\n{listed}", WORK / "built"
    stamp = built / native.PACKAGE.name / native.MANIFEST
    if stamp.exists() and stamp.read_text("utf-8") == manifest:
        return built
    print("gemtable: compiling the rules to WebAssembly, which takes some minutes", flush=True)
    shutil.rmtree(built, ignore_errors=True)

    def link(name: str, sources: list[str], includes: list[str]) -> None:
        target = built / f"{name.replace('.', '/')}.{interpreter}-wasm32-emscripten.so"
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(_compile(name, sources, includes), target)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for linking in [pool.submit(link, *one) for one in _extensions(version, games)]:
            linking.result()
    stamp.write_text(manifest, "utf-8")
    return built


def _extensions(version: str, games: list[str]) -> list[tuple[str, list[str], list[str]]]:
    python, tools = str(shutil.which(f"python{version}")), WORK / "tools"
    install = ["install", "--quiet", "--upgrade", "-c", "constraints.txt", "--target", str(tools)]
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", python]
    subprocess.run([*pip, *install, "mypy", "setuptools"], check=True)
    variables = {**os.environ, "PYTHONPATH": str(tools)}
    subprocess.run([python, __file__, *games], env=variables, check=True)
    listed = json.loads((WORK / "extensions.json").read_text("utf-8"))
    return [(name, sources, includes) for name, sources, includes in listed]


def _compile(name: str, sources: list[str], includes: list[str]) -> Path:
    """Most extensions only hand over to the library and never change, so they are kept."""
    is_library = "." not in name
    text = repr([name, _FLAGS, *(Path(source).read_bytes() for source in sources)])
    kept = WORK / "kept" / f"{name if is_library else hashlib.sha256(text.encode()).hexdigest()}.so"
    if is_library or not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        folders = [f"-I{folder}" for folder in (WORK / "include", *includes)]
        entry = f"-sEXPORTED_FUNCTIONS=_PyInit_{name.rpartition('.')[2]}"
        command = [str(shutil.which("emcc")), *_FLAGS, entry, *folders, *sources, "-o", str(kept)]
        subprocess.run(command, check=True)
    return kept


def _translate(games: list[str]) -> None:
    # mypyc reads the size of a pointer as it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypycify

    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    made = mypycify(
        [*flags, f"--cache-dir={WORK / 'mypy'}", *map(str, native.sources(games))],
        group_name="gemtable_engine",
        target_dir=str(WORK / "c"),
    )
    listed = [[one.name, one.sources, one.include_dirs] for one in made]
    (WORK / "extensions.json").write_text(json.dumps(listed), "utf-8")
    _copy_headers(WORK / "include")


def _copy_headers(folder: Path) -> None:
    shutil.copytree(sysconfig.get_path("include"), folder, dirs_exist_ok=True)
    settings = Path(sysconfig.get_config_h_filename()).read_text("utf-8")
    settings = re.sub(rf"(?m)^(#define {_FOUR_BYTES}) 8$", r"\1 4", settings)
    settings = re.sub(rf"(?m)^#define (?:{_ABSENT}) .*$", "", settings)
    (folder / "pyconfig.h").write_text(settings, "utf-8")


if __name__ == "__main__":
    _translate(sys.argv[1:])
