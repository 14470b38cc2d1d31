# Each target does its own set-up, in tools/run.py. Without make, run that file yourself.

PYTHON ?= python3

.PHONY: play test test-quick check protocol wheel site bench-setup

# make play ARGS=--lan, or make test ARGS=tests/rules
play test:
	@$(PYTHON) tools/run.py $@ $(ARGS)

test-quick check protocol wheel site bench-setup:
	@$(PYTHON) tools/run.py $@

# The targets share one environment.
.NOTPARALLEL:
