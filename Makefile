# Each target does its own set-up, in tools/run.py. Without make, run that file yourself.

PYTHON ?= python3

.PHONY: play test test-quick test-long test-app test-windows check protocol wheel site app bench-setup

# make play ARGS=--lan, or make test ARGS=tests/rules
play test test-app test-windows:
	@$(PYTHON) tools/run.py $@ $(ARGS)

test-quick test-long check protocol wheel site app bench-setup:
	@$(PYTHON) tools/run.py $@

# The targets share one environment.
.NOTPARALLEL:
