# Forklift with every tool that `make reproduce` needs. docs/installing.md shows its use.
FROM nvidia/cuda:13.0.1-devel-ubuntu24.04

RUN apt-get update \
  && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    g++ git gnuplot-nox hyperfine libomp-dev m4 make \
  && rm -rf /var/lib/apt/lists/*

WORKDIR /opt/forklift
COPY . .
RUN make install

CMD ["make", "help"]
