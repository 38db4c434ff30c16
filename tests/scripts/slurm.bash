# A real one-node Slurm of the test's own: private configuration, key and state, and free ports on loopback.

PATH=$PATH:/usr/sbin

have_slurm() { type sbatch slurmctld slurmd munged &>/dev/null; }

# The NoInAddrAny options make the daemons listen on this address alone.
host_address() { getent ahostsv4 "$HOSTNAME" | sed -n '1s/ .*//p'; }

# Below the range from which the kernel hands out ports, and not in the kernel's table of those in use.
free_port() {
  local port
  until port=$((20000 + RANDOM % 12000)) && ! grep -qs "$(printf ':%04X ' "$port")" /proc/net/tcp /proc/net/tcp6; do :; done
  echo "$port"
}

write_slurm_config() {
  local user
  user=$(id -un)
  cat >"$SLURM_CONF" <<CONFIG
ClusterName=forklift
SlurmctldHost=localhost($(host_address))
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$user
SlurmdUser=$user
AuthInfo=socket=$slurm_folder/munge.socket
StateSaveLocation=$slurm_folder/state
SlurmdSpoolDir=$slurm_folder/spool
SlurmctldPidFile=$slurm_folder/slurmctld.pid
SlurmdPidFile=$slurm_folder/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
GresTypes=gpu
NodeName=localhost NodeAddr=$(host_address) CPUs=2 Gres=gpu:2
PartitionName=trial Nodes=localhost
CONFIG
  printf 'Name=gpu File=%s\n' /dev/zero /dev/full >"$slurm_folder/gres.conf"
}

# start_daemon COMMAND...: the time limit ends it even if the test is killed outright.
start_daemon() {
  timeout --kill-after 5 300 "$@" </dev/null >"$slurm_folder/$1.log" 2>&1 3>&- &
  echo $! >>"$slurm_folder/daemons"
}

node_is_idle() { [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]]; }

queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

start_slurm() {
  unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SCANCEL_@}" "${!SINFO_@}"
  # A socket's path has to be short.
  slurm_folder=$(mktemp -d /tmp/slurm.XXXXXX)
  export slurm_folder SLURM_CONF=$slurm_folder/slurm.conf
  chmod 755 "$slurm_folder"
  mkdir "$slurm_folder"/{state,spool}
  write_slurm_config
  (umask 077 && head -c 128 /dev/urandom >"$slurm_folder/munge.key")
  start_daemon munged --foreground --socket "$slurm_folder/munge.socket" --key-file "$slurm_folder/munge.key" \
    --pid-file "$slurm_folder/munged.pid" --seed-file "$slurm_folder/munge.seed"
  await test -S "$slurm_folder/munge.socket"
  start_daemon slurmctld -D
  start_daemon slurmd -D -N localhost
  await node_is_idle || { tail "$slurm_folder"/*.log && return 1; }
}

stop_slurm() {
  local daemon
  [[ -n ${slurm_folder-} ]] || return 0
  if scancel --partition trial; then await queue_is_empty || true; fi
  for daemon in $(tac "$slurm_folder/daemons"); do
    if kill "$daemon"; then tail --pid "$daemon" --sleep-interval 0.1 -f /dev/null; fi
  done
  rm -rf "$slurm_folder"
}
