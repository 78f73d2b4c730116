# Sourced. Gives a command the PATH that a package script would have, without a package manager, which might download.
onus_modules=
onus_bins=
onus_folder=$PWD
while :; do
  onus_modules="$onus_modules$onus_folder/node_modules:"
  onus_bins="$onus_bins$onus_folder/node_modules/.bin:"
  [ -n "$onus_folder" ] || break
  onus_folder=${onus_folder%/*}
done
export PATH="$onus_bins$PATH"

onus_has_package() (
  IFS=:
  for folder in $onus_modules; do
    [ -d "$folder/$1" ] && exit 0
  done
  exit 1
)

onus_need() {
  command -v "$1" >/dev/null && return
  echo "$1 is not installed. Add it to the project's dependencies, or set environment.setup in onus.yaml." >&2
  exit 127
}

onus_exec() {
  onus_need "$1"
  exec "$@"
}
