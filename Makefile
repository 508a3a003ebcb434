PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
READY := $(VENV)/.ready

.PHONY: run test lint benchmark schema reference

run: $(READY)  ## check every claim, into a signed report; ARGS="..." goes to `verify run`
	$(BIN)/verify run $(ARGS)

test: $(READY)
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: $(READY)  ## after a change to the report's model
	$(BIN)/python -m verify.evidence.schema > docs/report.schema.json

reference: $(READY)  ## the committed report, signed by a key that is made for it and discarded
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && unset VERIFY_SIGNING_KEY && \
	openssl genpkey -algorithm ed25519 -out "$$scratch/key.pem" && \
	$(BIN)/verify run --seed 0 --key "$$scratch/key.pem" --out "$$scratch/reference" && \
	mkdir -p reports && rm -rf reports/reference && mv "$$scratch/reference" reports/
	cp reports/reference/signer.pub reports/reference.pub

benchmark: $(READY)
	$(BIN)/python benchmarks/speed.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/witnesses.py
	$(BIN)/python benchmarks/families.py
	$(BIN)/python benchmarks/games.py
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/scaling.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/online.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/preconditioning.py

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[test,lint]'
	touch $@
