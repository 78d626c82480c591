PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready

export DENO_NO_UPDATE_CHECK := 1

.PHONY: demo test browser docs benchmark

demo: $(READY)
	$(BIN)/foxhunt build $(basename $(notdir $(wildcard scenarios/*.yaml))) long-winter

test: $(READY) browser
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/pytest -n auto

# The editor's tests need Chromium: the machine's own, or else Debian's, or else Playwright's.
browser: $(READY)
	command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq -y chromium; } \
		|| $(BIN)/playwright install chromium

# The README's pictures and the scenario reference.
docs: $(READY)
	$(BIN)/python generator/tools/pictures.py
	$(BIN)/python generator/tools/reference.py

# To time the baselines too: make benchmark BASELINES=FOLDER CARTOPY_DATA=FOLDER
benchmark: $(READY) browser
	$(BIN)/python generator/tools/benchmark.py $(BASELINES) $(CARTOPY_DATA)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q generator
	touch $@
