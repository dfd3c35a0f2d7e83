# Every target sets up what it needs. `make pdf OPTIONS="--max-tree 50000"` passes options on, and
# `make pdf ENGINE=latex` or `ENGINE=typst` chooses the engine.
PYTHON ?= python3
export PYTHON
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint .ci/pins.txt
FLAGS := $(if $(ENGINE),--engine $(ENGINE)) $(OPTIONS)
BUILD := $(BIN)/answersheet build $(FLAGS)
NODE_BIN := .ci/node_modules/.bin
SCRIPTS := templates/html/*.js tests/browser/*.js
TEX_IF_CHOSEN := $(if $(filter latex,$(ENGINE)),system)

.PHONY: pdf worksheet examples watch test lint bench clean system system-all system-node system-browser

pdf: $(TEX_IF_CHOSEN) .venv/.installed
	@$(BUILD) problems

worksheet: $(TEX_IF_CHOSEN) .venv/.installed
	@$(BUILD) --worksheet problems

examples: $(TEX_IF_CHOSEN) .venv/.installed
	@$(BUILD) problems/examples -o output/examples

watch: $(TEX_IF_CHOSEN) .venv/.installed
	@$(BIN)/answersheet watch $(FLAGS) problems

test: system-all system-browser .venv/.installed-dev .ci/node_modules/.installed
	$(BIN)/python -m pytest -q --numprocesses auto --dist loadfile

lint: .venv/.installed-dev .ci/node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.import_cycles
	$(NODE_BIN)/eslint --config .ci/eslint.config.mjs $(SCRIPTS)
	$(NODE_BIN)/prettier --check --log-level warn --print-width 100 $(SCRIPTS)
	$(NODE_BIN)/stylelint --config .ci/stylelint.config.mjs templates/html/*.css

bench: system-all system-browser .venv/.installed-dev
	@$(BIN)/python -m tools.bench

# Only files that a build wrote, and that nobody has changed since, are removed.
clean: .venv/.installed
	@$(BIN)/answersheet clean output/examples output
	@rm -rf .pytest_cache .mypy_cache .ruff_cache .import_linter_cache

system:
	@sh .ci/system-packages

system-all:
	@sh .ci/system-packages --all

system-node:
	@sh .ci/system-packages --node

system-browser:
	@sh .ci/system-packages --browser

# The stamp holds the clone's path. If the clone has moved, or its Python has changed, set up again.
ifneq ($(shell $(BIN)/python -c 'import pip' 2>/dev/null && cat .venv/.installed 2>/dev/null),$(CURDIR))
.PHONY: .venv/.installed
endif

.venv/.installed: pyproject.toml .ci/pins.txt
	@echo "Setting up .venv"
	@rm -f $@
	@sh .ci/make-venv
	@$(PIP) --editable .
	@$(BIN)/python -m compileall -q generator
	@pwd -P > $@

.venv/.installed-dev: .venv/.installed
	@echo "Adding the test tools to .venv"
	@$(PIP) --editable '.[dev]'
	@touch $@

.ci/node_modules/.installed: .ci/package.json .ci/package-lock.json | system-node
	@echo "Setting up .ci/node_modules"
	@cd .ci && npm ci --ignore-scripts --loglevel error
	@touch $@

.NOTPARALLEL:
