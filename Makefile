# The front door. Each target installs what it needs and hands over to CMake or npm.
# docs/building.md describes them.

INSTALL = tools/install-missing
NPM = npm --prefix web
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
preset = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1) -j $(JOBS)

.PHONY: all run test test-c test-web wasm site serve bench clean
.NOTPARALLEL:

all:
	@$(INSTALL) compiler cli
	@$(call preset,release)

run: all
	build/bin/truearc lab --plot build/nine-balls.png
	@echo "The picture is in build/nine-balls.png."
	build/bin/truearc volley
	@if [ -t 0 ] && [ -t 1 ]; then $(MAKE) --no-print-directory serve; \
	else echo "For the projectile lab and the archery games, run: make serve"; fi

test:
	@$(INSTALL) compiler cli tests wasm node browser
	@$(MAKE) --no-print-directory test-c test-web

test-c:
	@$(INSTALL) compiler cli tests
	@$(call preset,test)
	ctest --preset test -j $(JOBS)

test-web: all site
	@$(INSTALL) browser
	$(NPM) test

wasm:
	@$(INSTALL) compiler wasm node
	@$(call preset,wasm)

web/node_modules: web/package-lock.json
	@$(INSTALL) node
	$(NPM) ci --no-audit --no-fund
	@touch $@

site: wasm web/node_modules
	$(NPM) run build:site

serve: site
	$(NPM) run serve

bench: wasm web/node_modules
	@$(INSTALL) cli peers
	@$(call preset,bench)
	bench/run

clean:
	rm -rf build web/node_modules
