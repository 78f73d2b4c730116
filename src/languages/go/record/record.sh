# Sourced. An overlay adds the recorder to the standard library, where only a test binary's main package reaches it, so
# nothing else is compiled again. Go refuses to overlay a toolchain that it has downloaded.
onus_root=$(go env GOROOT)
case $onus_root in
"$(go env GOMODCACHE)"/*) ;;
*)
  printf '{"Replace":{"%s":"%s","%s":"%s"}}' \
    "$onus_root/src/internal/onusrecord/recorder.go" "$ONUS_TOOLS/recorder.go" \
    "$onus_root/src/testing/internal/testdeps/onus.go" "$ONUS_TOOLS/import-recorder.go" >"$ONUS_OUT/overlay.json"
  GOFLAGS="$(go env GOFLAGS) -overlay=$ONUS_OUT/overlay.json"
  export GOFLAGS
  ;;
esac

# Arguments: the script's build flags. Lists what is compiled into the test binary, as lines of a kind, a folder and a name.
onus_list_inputs() {
  template=
  for kind in GoFiles CgoFiles SFiles HFiles SysoFiles EmbedFiles; do
    template="$template{{range .$kind}}{{printf \"$kind\\t%s\\t%s\\n\" \$.Dir .}}{{end}}"
  done
  go list -deps -test -f "{{if not .Standard}}$template{{end}}" "$@" $(onus_packages 1) >"$ONUS_OUT/listing" &&
    mv "$ONUS_OUT/listing" "$ONUS_OUT/inputs.tsv"
}
