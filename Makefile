PYTHON ?= python3
BIN := .venv/bin
# Tests that run in real time at once. Each needs about a core.
LANES ?= 2
# The tests start Python some hundred times, and it would compile the same sources each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-fast lint bench lock

SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
UNSUPPORTED := import sys; sys.exit("Frontdesk needs Python 3.11 to 3.13, and %s is %d.%d. \
	Name another, as in: make demo PYTHON=python3.12" % ((sys.argv[1],) + sys.version_info[:2]))
# Empty if .venv is missing, was made by another Python, or has lost its Python.
VENV_WORKS := $(shell $(BIN)/python -c '$(SUPPORTED)' 2>/dev/null && echo yes)

install: .venv/installed

ifndef VENV_WORKS
.PHONY: .venv/installed
endif
.venv/installed: pyproject.toml requirements.lock
ifndef VENV_WORKS
	@$(PYTHON) -c '$(SUPPORTED)' || $(PYTHON) -c '$(UNSUPPORTED)' '$(PYTHON)'
	$(PYTHON) -m venv --clear .venv
endif
	test -x $(BIN)/uv -o -x $(BIN)/pip || $(BIN)/python -m ensurepip --default-pip
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --no-build-isolation -e .
	touch $@

demo: install
	$(BIN)/frontdesk demo

test: install
	tests/prepare.sh
ifdef ARGS
	tests/isolated.sh $(BIN)/pytest $(ARGS)
else
	tests/isolated.sh $(BIN)/pytest --lanes $(LANES) --durations 20
endif

test-fast: install
	$(BIN)/pytest -m "not slow" --numprocesses auto $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

# Pipecat's dependencies must not change ours, so it gets an environment of its own.
.venv/pipecat/installed: bench/speed/pipecat.lock | install
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/pipecat
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv/pipecat/bin/python -r $<
	touch $@

bench: install .venv/pipecat/installed
	FRONTDESK_STT=local FRONTDESK_TTS=local $(BIN)/frontdesk download --demo
	$(BIN)/python -c "from frontdesk.providers.piper import load_voice; load_voice('en_US-ljspeech-medium')"
	tests/isolated.sh $(BIN)/python -m bench.speed $(ARGS)

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml -o requirements.lock
	echo 'pipecat-ai[livekit,openai,deepgram,silero]==1.15.0' | $(BIN)/uv pip compile --quiet --universal \
		--python-version 3.11 --no-header --no-annotate - -o bench/speed/pipecat.lock
