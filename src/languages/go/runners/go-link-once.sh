# `go test` starts each tool through this in runs that share a sandbox. Go keeps no test binary, so this keeps each under
# its build id, which Go works out from all that goes into it.
for word; do
  case $word in -buildid=?*) id=$(printf %s "${word#*=}" | tr / .) ;; esac
done
[ "${1##*/} $2" = "link -o" ] && [ -n "$id" ] || exec "$@"
kept=$ONUS_SCRATCH/go-linked/$id
[ ! -f "$kept" ] || exec cp "$kept" "$3"
"$@" || exit
mkdir -p "${kept%/*}" && cp "$3" "$kept.$$" && mv "$kept.$$" "$kept"
