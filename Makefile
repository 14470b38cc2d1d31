# Each target does its own set-up. It needs Python 3.11 or newer, Node 20.19 or newer, and make.

PYTHON ?= python3
BIN := .venv/bin
PAGE := src/stacko/server/page/index.html
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test check bench-setup protocol wheel

# make play ARGS=--lan
play: .venv/.play $(PAGE)
	$(BIN)/stacko serve $(ARGS)

# make test ARGS=tests/rules
test: .venv/.dev $(PAGE)
	$(BIN)/python -m tests.support.browsers
	$(BIN)/python -m pytest -n 3 --dist worksteal -ra $(ARGS)

check: .venv/.dev web/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run check

bench-setup: .venv/.dev $(PAGE)
	$(PIP) -e '.[bench]'

protocol: .venv/.play
	$(BIN)/python tools/protocol_types.py > web/src/net/protocol.ts

wheel: .venv/.dev
	$(BIN)/python -m build --wheel

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(PIP) -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(PIP) -e '.[dev]'
	touch $@ .venv/.play

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm > /dev/null || { echo "Stacko needs Node.js 20.19 or newer to build its page."; exit 1; }
	cd web && npm ci --include=dev --no-audit --no-fund

$(PAGE): web/node_modules/.package-lock.json web/index.html web/vite.config.ts $(shell find web/src)
	cd web && npm run build
