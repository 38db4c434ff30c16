# Every target hands over to a script. Variables reach them through the environment, so a value
# stays text whatever characters it holds.

.PHONY: help reproduce speed plots test soak fuzz lint install uninstall dist clean
.NOTPARALLEL:

help:
	@echo 'make reproduce   set up, build, measure, check and plot every experiment'
	@echo '                   SCALE=smoke|quick|paper  (default: quick with a GPU, smoke without)'
	@echo '                   ONLY=e1,fib,uts          (words of the names in configs/; default: all)'
	@echo '                   TIME_LIMIT=SECONDS       (stop after so long; the same command goes on)'
	@echo '                   GRAPHS=FILE,FILE         (also search these graphs, as e12-graphs)'
	@echo '                   RUN=FOLDER               (default: a new folder under results/)'
	@echo '                   LAUNCHER=slurm           (measure as Slurm job arrays; see docs/clusters.md)'
	@echo 'make speed       time the headline cases and ordinary programs against their targets; takes SCALE and RUN'
	@echo 'make plots       redraw plots/reference from results/reference, or the figures of RUN=FOLDER'
	@echo 'make test        run the tests, on the GPU too if there is one; TESTS=PATH picks some'
	@echo 'make soak        launch workloads 10,000 times over schedulers and geometries, and check every result'
	@echo 'make fuzz        try random programs, mutated sources and mutated input files for a long time'
	@echo 'make lint        run clang-format, a strict compile, clang-tidy, shellcheck and gawk --lint, and check the layout'
	@echo 'make install     install gtapcc, its headers and the manual under PREFIX (default: /usr/local); takes DESTDIR'
	@echo 'make uninstall   remove what make install put under that PREFIX and DESTDIR'
	@echo 'make dist        pack the project, without build output and runs, as build/forklift-VERSION.tar.gz'
	@echo 'make clean       remove the built programs'
	@echo
	@echo 'Missing tools are installed unless NO_INSTALL=1. docs/benchmarking.md has the other variables.'

reproduce:
	@scripts/setup m4 --optional gnuplot hyperfine
	@scripts/bench reproduce $${RUN:+--out "$$RUN"} $${TIME_LIMIT:+--time-limit "$$TIME_LIMIT"}

speed:
	@scripts/setup m4
	@scripts/bench sweep configs/speed.conf configs/ordinary.conf --scale "$${SCALE:-quick}" $${RUN:+--out "$$RUN"}

plots:
	@scripts/setup gnuplot --optional dejavu
	@scripts/bench plot "$${RUN:-results/reference}"

test:
	@scripts/setup m4 bats --optional gnuplot hyperfine gawk spin clang pkg-config man time dejavu pdflatex pdfinfo \
	  bzip2 xz zstd zip unzip cmake original-awk busybox
	@scripts/test "$${TESTS:-tests}"

soak:
	@scripts/setup m4
	@scripts/soak

fuzz:
	@scripts/setup m4 clang
	@scripts/fuzz

lint:
	@scripts/setup m4 clang-format clang-tidy shellcheck gawk
	@scripts/lint

install uninstall dist:
	@packaging/package $@

clean:
	rm -rf "$${BUILD:-build}/programs"
