"""Builds the offline app: static files in which Pyodide runs the server's Python.

`python building/app.py [--uncompiled | --compiled] [--out FOLDER]`
"""

import argparse
import gzip
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import client
import native
import wasm

WORK = Path("build", "app")
PYODIDE = client.WEB / "node_modules" / "pyodide"
REQUIREMENTS = (
    *("librt", "mypy-extensions", "charset-normalizer", "msgspec", "platformdirs", "tomlkit"),
    *("fastapi", "openskill", "segno", "sqlalchemy"),
)
WITHOUT_DEPENDENCIES = ("alembic", "mako")
"""They need MarkupSafe, which has no wheel for Pyodide, but whose plain Python is here already."""
WITH_EXTENSIONS = ("librt", "msgspec", "pydantic_core")
"""These lie beside gemtable as files. Other libraries are imported from a zip."""
NOT_FOR_BROWSERS = (
    "gemtable/cli/*",
    "gemtable/lab/*",
    "gemtable/learning/*",
    "gemtable/server/static/*",
)
AS_SOURCE = ("anyio/__init__.py", "anyio/abc/__init__.py")
"""These read their own source, to import lazily."""
SPARE = {
    "site": """
        bin/* share/* *.dist-info/* */testing/* */.agents/* */cli* */test* */pytest* alembic/*
        anyio/*trio* idna/* librt/base64* librt/internal* librt/random* mako/*
        pydantic/experimental/* pydantic/mypy.py pydantic/v1/* segno/helpers.py
        sqlalchemy/dialects/* sqlalchemy/ext/* sqlalchemy/orm/* starlette/middleware/*
    """,
    "stdlib": """
        _pyrepl/* asyncio/proactor* asyncio/windows* concurrent/interpreters/* ctypes/* dbm/*
        email/* html/* http/* logging/* multiprocessing/* pyodide/console.py pyodide/http/*
        unittest/* wsgiref/* xml/* xmlrpc/* encodings/cp[02-8]* encodings/cp1[01]*
        encodings/cp125[!2].py encodings/[hkmpt]* encodings/iso* _markupbase.py _pydatetime.py
        _pyio.py bdb.py cmd.py code.py compileall.py doctest.py file*.py ftplib.py imaplib.py
        mailbox.py modulefinder.py optparse.py pdb.py pickletools.py plistlib.py poplib.py
        *rofile.py pstats.py pyclbr.py pydoc.py smtplib.py socketserver.py symtable.py tabnanny.py
        tarfile.py trace.py wave.py webbrowser.py zipapp.py */__main__.py asyncio/tools.py
        concurrent/futures/process.py urllib/robotparser.py
    """,
}
"""Left out, to make the download smaller, unless the rehearsal imported them."""
_NEVER = ("*__pycache__*", "*.pyi", "*.pyx", "*.pxd", "*.c", "*.h", "*py.typed")

Tree = dict[str, bytes]


def build(out: Path, compiled: bool | None = None, games: tuple[str, ...] = ()) -> None:
    """With `compiled` None, the engine is compiled if it can be."""
    client.install()
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    version = info["python"].rpartition(".")[0]
    lacking = wasm.missing(version)
    if compiled and lacking:
        sys.exit(f"gemtable: {lacking} is not on PATH; docs/app.md says how to install it")
    if compiled is None and lacking:
        print(f"gemtable: {lacking} is not on PATH, so the app's rules will run uncompiled")
    compiled = compiled is not False and not lacking

    _fetch(version, f"pyemscripten_{info['abi_version']}_{info['arch']}")
    site = _rehearse()
    own = _tree(Path("src"), ["*.so", "*.pyd", "*_compiled.txt", "*.egg-info/*", *NOT_FOR_BROWSERS])
    files = _pack(_with_engine(own, wasm.engine(version, list(games))) if compiled else own)
    folder = f"engine-{hashlib.sha256(b''.join(files.values())).hexdigest()[:12]}"
    size = sum(len(data) for name, data in files.items() if name.endswith(".bin"))
    engine = {"folder": folder, "bytes": size, "compiled": compiled, "site": site}

    public = WORK / "public"
    shutil.rmtree(public, ignore_errors=True)
    for static in ("public", "app"):
        shutil.copytree(client.WEB / static, public, dirs_exist_ok=True)
    (public / folder).mkdir()
    for name, data in files.items():
        (public / folder / name).write_bytes(data)
    (WORK / "engine.json").write_text(json.dumps({"engine": engine, "pyodide": info}), "utf-8")
    client.npm("run", "app", "--", "--outDir", str(out.resolve()))
    print(f"gemtable: the app is in {out}, {'compiled' if compiled else 'uncompiled'}")


def _fetch(version: str, platform: str) -> None:
    """Unpack Pyodide's standard library and the wheels, unless these very ones are here."""
    stdlib, stamp = PYODIDE / "python_stdlib.zip", WORK / "fetched.txt"
    pins = [Path("constraints.txt").read_bytes(), stdlib.read_bytes(), Path(__file__).read_bytes()]
    wanted = hashlib.sha256(b"".join(pins)).hexdigest()
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    for folder in ("site", "stdlib", "bytecode"):
        shutil.rmtree(WORK / folder, ignore_errors=True)
    shutil.unpack_archive(stdlib, WORK / "stdlib")
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    pip += ["-c", "constraints.txt", "--no-compile", "--target", str(WORK / "site")]
    pip += ["--only-binary", ":all:", "--platform", platform, "--python-version", version]
    subprocess.run([*pip, *REQUIREMENTS], check=True)
    subprocess.run([*pip, "--no-deps", *WITHOUT_DEPENDENCIES], check=True)
    subprocess.run([*pip[:-4], "--no-deps", "markupsafe"], check=True)
    for pattern in ("markupsafe/_speedups*", "charset_normalizer/*.so"):
        for extension in (WORK / "site").glob(pattern):
            extension.unlink()
    # Alembic would load SQLAlchemy's dialect for each.
    for database in ("mssql", "mysql", "oracle", "postgresql"):
        (WORK / "site" / "alembic" / "ddl" / f"{database}.py").write_bytes(b"")
    stamp.write_text(wanted, "utf-8")


def _rehearse() -> object:
    """Start the server once in Pyodide. That leaves bytecode, and gives what `/api/site` says."""
    script = client.WEB / "scripts" / "rehearse.mjs"
    subprocess.run([shutil.which("node") or "node", str(script)], check=True)
    return json.loads((WORK / "site.json").read_text("utf-8"))


def _with_engine(own: Tree, folder: Path) -> Tree:
    """Nobody edits the app's source, so what is compiled needs neither its source nor a checksum."""
    engine, manifest = _tree(folder, []), f"gemtable/{native.MANIFEST}"
    interpreter, *listed = engine[manifest].decode().splitlines()
    replaced = {f"gemtable/{line.partition(' ')[2]}" for line in listed}
    rest = {name: data for name, data in own.items() if name not in replaced}
    return rest | engine | {manifest: interpreter.encode()}


def _pack(own: Tree) -> Tree:
    libraries = dict(_as_bytecode("site"))
    loose = {name: data for name, data in libraries.items() if name.startswith(WITH_EXTENSIONS)}
    zipped = {name: data for name, data in libraries.items() if name not in loose}
    bundle = own | loose | {"libraries.zip": _zip(zipped)}
    listing = json.dumps([[name, len(data)] for name, data in bundle.items()]).encode()
    return {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), 7, mtime=0),
        "stdlib.bin": gzip.compress(_zip(dict(_as_bytecode("stdlib"))), mtime=0),
        "bundle.bin": gzip.compress(b"".join([listing, b"\n", *bundle.values()]), mtime=0),
    }


def _as_bytecode(folder: str) -> Iterator[tuple[str, bytes]]:
    """A folder's files, with bytecode in place of each source that the rehearsal imported."""
    for name, data in _tree(WORK / folder, []).items():
        source = WORK / "bytecode" / "stage" / folder / name
        made = next(source.parent.glob(f"{source.stem}.*.pyc"), None)
        if made and name.endswith(".py") and name not in AS_SOURCE:
            yield f"{name}c", made.read_bytes()
        elif not any(fnmatch(name, pattern) for pattern in SPARE[folder].split()):
            yield name, data


def _tree(folder: Path, left_out: list[str]) -> Tree:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(found.items())
        if path.is_file() and not any(fnmatch(name, one) for one in (*_NEVER, *left_out))
    }


def _zip(tree: Tree) -> bytes:
    """Uncompressed, since the whole packs tighter than its files one by one."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        # A package without `__init__` is found only through its folder's own entry.
        for folder in sorted({os.path.dirname(name) for name in tree} - {""}):
            archive.writestr(zipfile.ZipInfo(f"{folder}/"), b"")
        for name, data in tree.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return file.getvalue()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Build the offline app.")
    parser.add_argument("--out", type=Path, default=Path("dist", "app"))
    parser.add_argument("--compiled", action="store_const", const=True, help="or fail")
    parser.add_argument("--uncompiled", action="store_const", const=False, dest="compiled")
    parser.add_argument("games", nargs="*", help="compile only these")
    given = parser.parse_args()
    build(given.out, given.compiled, tuple(given.games))
