# A program outside Forklift's tree needs only gtapcc. Copy this folder to start one.
#   make run                 on the GPU
#   make run BACKEND=sim     with no GPU and no CUDA Toolkit

GTAPCC ?= gtapcc
BACKEND ?= cuda
GTAPCC_FLAGS ?= -Wall -Wextra

subsets-$(BACKEND): subsets.cu Makefile
	"$(GTAPCC)" --backend $(BACKEND) $(GTAPCC_FLAGS) $< -o $@

.PHONY: run clean

run: subsets-$(BACKEND)
	./$< $(N)

clean:
	rm -f subsets-cuda subsets-sim subsets-openmp subsets-serial
