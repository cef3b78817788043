#!/usr/bin/env bash
# Installs the committed project in the three ways that users do, and has each copy serve a game
# from outside the checkout. It compiles twice, so it is not part of `make test`.
set -euo pipefail
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
work="$scratch/with a space"
mkdir "$work"
cd "$work"

# Usage: check NAME EXPECTED-ENGINE WHAT-TO-INSTALL
check() {
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet -c "$checkout/constraints.txt" "$3"
  "$1/bin/gemtable" --version | grep -F "($2"
  "$checkout/.venv/bin/python" "$checkout/building/first_roll.py" "$work/$1/bin/gemtable"
}

git clone --quiet "$checkout" source
"$checkout/.venv/bin/python" -m build --outdir dist source >build.log
check wheel compiled dist/*.whl
wheel/bin/python source/building/check_wheel.py
check git compiled "git+file://${work// /%20}/source"
CC=/bin/false check plain uncompiled "git+file://${work// /%20}/source"
