PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint format bench wheel dependencies monkey rivals proofs pictures picture clean

play: .venv/.game
	$(BIN)/derny

test: .venv/.dev
	$(BIN)/pytest --numprocesses auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: .venv/.game
	$(BIN)/derny bench

wheel: .venv/.dev
	$(BIN)/python tests/installed.py

dependencies: .venv/.dev
	$(BIN)/python tests/dependencies.py

monkey: .venv/.dev
	$(BIN)/python -m tests.monkey 500000

rivals: .venv/.game
	$(BIN)/python -m game.modes.track.keirin.tune_rivals
	$(BIN)/python -m game.modes.track.unpaced.tune_rivals

proofs: .venv/.game
	$(BIN)/derny tour --find

pictures: .venv/.dev
	$(BIN)/python -m docs.take_pictures

picture: .venv/.dev
	$(BIN)/python -m docs.take_pictures last_lap

clean:
	rm -rf .venv

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Derny needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/pip
	@echo "Installing Derny into .venv (once)..."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.game
