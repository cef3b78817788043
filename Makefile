# Each target is a task of run.py, which also runs where there is no make.
PYTHON ?= python3
TASKS := play test quick slow lint native client app system wheel check-install check-app check-workflows constraints

.PHONY: $(TASKS)
.NOTPARALLEL:

$(TASKS):
	@"$(PYTHON)" run.py $@
