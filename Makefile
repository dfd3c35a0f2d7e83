# Every target sets up what it needs. `make pdf OPTIONS="--max-tree 50000"` passes options on.
PYTHON ?= python3
export PYTHON
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint .ci/pins.txt
BUILD := $(BIN)/answersheet build $(OPTIONS)

.PHONY: pdf worksheet examples watch test lint bench clean system system-all

pdf: system .venv/.installed
	@$(BUILD) problems

worksheet: system .venv/.installed
	@$(BUILD) --worksheet problems

examples: system .venv/.installed
	@$(BUILD) problems/examples -o output/examples

watch: system .venv/.installed
	@$(BIN)/answersheet watch $(OPTIONS) problems

test: system-all .venv/.installed-dev
	$(BIN)/python -m pytest -q

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: system-all .venv/.installed
	@$(BIN)/python -m tools.bench

# Only files that a build wrote, and that nobody has changed since, are removed.
clean: .venv/.installed
	@$(BIN)/answersheet clean output/examples output
	@rm -rf .pytest_cache .mypy_cache .ruff_cache .import_linter_cache

system:
	@sh .ci/system-packages

system-all:
	@sh .ci/system-packages --all

.venv/.installed: pyproject.toml .ci/pins.txt
	@echo "Setting up .venv"
	@$(PYTHON) -m venv .venv
	@$(PIP) --editable .
	@$(BIN)/python -m compileall -q generator
	@touch $@

.venv/.installed-dev: .venv/.installed
	@echo "Adding the test tools to .venv"
	@$(PIP) --editable '.[dev]'
	@touch $@

.NOTPARALLEL:
