PYTHON ?= python3
BIN := .venv/bin
# Tests that run in real time at once. Each needs about a core.
LANES ?= 2
# The tests start Python some hundred times, and it would compile the same sources each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test test-fast lint bench lock

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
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
