# Keys and their checksums, from sort(1) and the shell's arithmetic, which wraps at 64 bits.
# shellcheck shell=bash

# checksum: of the keys on standard input, once sorted. A shell of its own avoids bats' slow tracing.
checksum() {
  # shellcheck disable=SC2016
  sort -n | bash -c 'while read -r key; do ((sum += key * ++position)); done; printf "%u" "$((sum))"'
}

# random_keys COUNT: the original GTaP's generator.
random_keys() {
  # shellcheck disable=SC2016
  bash -c 'for ((i = 0, state = 123456789; i < $0; i++)); do
    echo $(((state = (state * 1103515245 + 12345) & 0xffffffff) - 0x80000000)); done' "$1"
}

# little_endian BYTES VALUE
little_endian() {
  local byte
  for ((byte = 0; byte < $1; byte++)); do printf '%b' "\\x$(printf %02x $(($2 >> 8 * byte & 255)))"; done
}

# key_file COUNT KEY...
key_file() {
  local key
  little_endian 8 "$1"
  for key in "${@:2}"; do little_endian 4 "$key"; done
}
