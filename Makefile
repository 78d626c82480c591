PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready

.PHONY: demo test docs benchmark

demo: $(READY)
	$(BIN)/foxhunt build $(basename $(notdir $(wildcard scenarios/*.yaml))) long-winter

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

# The README's pictures and the scenario reference.
docs: $(READY)
	$(BIN)/python generator/tools/pictures.py
	$(BIN)/python generator/tools/reference.py

# To time the baselines too: make benchmark BASELINES=FOLDER CARTOPY_DATA=FOLDER
benchmark: $(READY)
	$(BIN)/python generator/tools/benchmark.py $(BASELINES) $(CARTOPY_DATA)

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m compileall -q generator
	touch $@
