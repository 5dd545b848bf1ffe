# The front door. Each target installs what it needs and hands over to CMake or npm.
# docs/building.md describes them.

INSTALL = tools/install-missing
NPM = npm --prefix web
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
VERSION = $(shell sed -n 's/^project(truearc VERSION \([0-9.]*\) .*)$$/\1/p' CMakeLists.txt)
SOURCE_ARCHIVE = build/package/truearc-$(VERSION).tar.gz
preset = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1) -j $(JOBS)

.PHONY: all run test test-c test-web test-cross test-install update-hashes coverage wasm site serve \
	bench bench-docs examples docs source-archive package clean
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
	ctest --preset wasm
	$(NPM) test

test-cross:
	@$(INSTALL) compiler c++ wasm node cross
	tests/cross/run

test-install: source-archive
	@$(INSTALL) compiler cli c++
	tests/install/run $(SOURCE_ARCHIVE)

update-hashes:
	@$(INSTALL) compiler cli tests
	@$(call preset,test) --target hashes
	build/bin/hashes print >build/hashes.inc
	cp build/hashes.inc tests/cross/hashes.inc

coverage:
	@$(INSTALL) compiler cli tests sanitizers
	@$(call preset,coverage)
	JOBS=$(JOBS) tools/coverage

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

bench/js/node_modules: bench/js/package-lock.json
	@$(INSTALL) node
	npm --prefix bench/js ci
	@touch $@

bench: wasm web/node_modules bench/js/node_modules
	@$(INSTALL) cli c++ peers
	@$(call preset,bench)
	$(NPM) run build:package
	bench/run

bench-docs:
	node bench/js/report.js

examples:
	@$(INSTALL) compiler cli examples
	@$(call preset,examples)
	@echo "In build/bin: first_shot, tile_game, chipmunk_space and rollback."

docs:
	@$(INSTALL) docs
	mkdir -p build && doxygen docs/Doxyfile
	@echo "The reference is in build/docs/index.html."

# The tracked files as they are now, committed or not.
source-archive:
	@$(INSTALL) git
	mkdir -p build/package
	edited=$$(git stash create); \
	git archive --prefix=truearc-$(VERSION)/ -o $(SOURCE_ARCHIVE) $${edited:-HEAD}

package: source-archive site
	$(NPM) run pack
	cd build/site && cmake -E tar cf ../package/truearc-site-$(VERSION).zip --format=zip -- *
	@ls build/package/*

clean:
	rm -rf build web/node_modules bench/js/node_modules
