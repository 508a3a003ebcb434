PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
READY := $(VENV)/.ready
WITH_TOOLS := .[test,lint,docs]
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --only-binary :all:

.PHONY: run install test lint docs lowest benchmark schema reference

run: $(INSTALLED)  ## check every claim, into a signed report; ARGS="..." goes to `verify run`
	$(BIN)/verify run $(ARGS)

install: $(INSTALLED)

test: $(READY)  ## two processes, each of which keeps to one core
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal --verify-jobs=1 $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(READY)  ## the manual as a site; open build/site/index.html
	rm -rf build/site
	$(BIN)/sphinx-build --quiet --fail-on-warning --conf-dir docs/site . build/site

lowest: $(INSTALLED)  ## the tests, with the lowest versions that pyproject.toml allows
	$(PIP) -c constraints.txt uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/lowest
	$(BIN)/uv pip install --quiet --python build/lowest --resolution lowest-direct --only-binary :all: -e '.[test]'
	NUMBA_CACHE_DIR=$(CURDIR)/build/lowest/kernels build/lowest/bin/pytest $(ARGS)

schema: $(READY)  ## after a change to the report's model
	$(BIN)/python -m verify.evidence.schema > docs/report.schema.json

# The claims that the suites' main findings rest on.
HEADLINES := \
	$(addprefix eigenvectors.,minimax_theorem conjecture1 conjecture2_as_printed conjecture2 lemma1 theorem1 theorem2 theorem3) \
	$(addprefix preconditioning.,recursive_bound recursive_bound_as_printed preconditioned_bound \
		preconditioned_bound_as_printed matrix_rate_is_better matrix_rate_is_worse)

reference: $(READY)  ## the committed report, signed by a key that is made for it and discarded
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && unset VERIFY_SIGNING_KEY && \
	openssl genpkey -algorithm ed25519 -out "$$scratch/key.pem" && \
	$(BIN)/verify run $(HEADLINES) --profile quick --seed 0 --key "$$scratch/key.pem" --out "$$scratch/reference" && \
	mkdir -p reports && rm -rf reports/reference && mv "$$scratch/reference" reports/
	cp reports/reference/signer.pub reports/reference.pub

benchmark: $(READY)
	$(BIN)/python benchmarks/speed.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/witnesses.py --seeds 10
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/discrete.py
	$(BIN)/python benchmarks/constants.py
	$(BIN)/python benchmarks/interfaces.py
	$(BIN)/python benchmarks/families.py
	$(BIN)/python benchmarks/games.py
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/scaling.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/online.py
	OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/preconditioning.py

# Only wheels are installed, so that no compiler is needed. $(1) is what to install, and $(2) goes to pip.
define install
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON=...")'
	@test -e $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@echo "Installing into $(VENV)."
	@$(PIP) $(2) -c constraints.txt -e '$(1)' || \
	{ echo "The pinned versions cannot be installed here. Trying the newest that have wheels."; $(PIP) $(2) -e '$(1)'; }
endef

$(INSTALLED): pyproject.toml constraints.txt
	$(call install,.,--no-compile)
	@# Python's bytecode and the kernels are compiled side by side.
	@$(BIN)/python -m compileall -qq -x '/tests/' $(VENV)/lib & \
	$(BIN)/python -c 'from verify.running.workers import load_kernels; load_kernels()' && wait
	touch $@

$(READY): pyproject.toml constraints.txt
	$(call install,$(WITH_TOOLS))
	touch $(INSTALLED) $@
