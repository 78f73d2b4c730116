# `go test` starts each tool through this when it only has to compile and vet. Linking is the slow step, so it is left out.
case "${1##*/} $2" in
"link -o") : >"$3" ;;
*) exec "$@" ;;
esac
