# shellcheck shell=bash
# bench profile: one profiled run, reduced to a summary, a trace and plot data, and then its figures.

command_profile() {
  die "profile is not built yet"
}
