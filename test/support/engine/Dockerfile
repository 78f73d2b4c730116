ARG BASE
FROM ${BASE} AS debian
COPY ca-certificates.crt /opt/ca-certificates.crt
ENV DEBIAN_FRONTEND=noninteractive

FROM debian AS toolchain
RUN apt-get update && apt-get install -y --no-install-recommends \
      ca-certificates curl git libatomic1 libstdc++6 procps python3 python3-pip python3-venv python-is-python3 \
    && rm -rf /var/lib/apt/lists/* /usr/lib/python3*/EXTERNALLY-MANAGED \
    && cat /opt/ca-certificates.crt >> /etc/ssl/certs/ca-certificates.crt
COPY local /usr/local
ENV PATH=/usr/local/go/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/node_modules/.bin \
    NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
    SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt \
    REQUESTS_CA_BUNDLE=/etc/ssl/certs/ca-certificates.crt \
    PIP_CERT=/etc/ssl/certs/ca-certificates.crt \
    LANG=C.UTF-8
# The runners sit above every workspace, so most fixtures need no install.
RUN mkdir /runners && cd /runners && npm install --no-save --no-audit --no-fund vitest@4 vite@7 jest@30 mocha@11 typescript@5 \
    && mv node_modules / && cd / && rm -r /runners \
    && pip install --no-cache-dir 'pytest>=8,<10' \
    && rm -rf /root/.npm
# Compiling Go's standard library takes longer than any Go test here, so `go` fills an empty build cache from a ready one.
RUN mkdir /tmp/warm && cd /tmp/warm && export GOCACHE=/opt/go-cache && go mod init warm \
    && printf 'package warm\nimport (_ "embed"; _ "encoding/json"; _ "log"; _ "os/exec")\nfunc F() int { return 1 }\n' > warm.go \
    && printf 'package warm\nimport "testing"\nfunc TestF(t *testing.T) { F() }\n' > warm_test.go \
    && go test -json . >/dev/null && go test -coverprofile=cover.out . && touch /opt/go-cache/filled \
    && cd / && rm -r /tmp/warm && mkdir /opt/go-warm \
    && printf '%s\n' '#!/bin/sh' 'cache=${GOCACHE:-$HOME/.cache/go-build}' \
      '[ -e "$cache/filled" ] || { mkdir -p "$cache" && cp -rn /opt/go-cache/. "$cache"; }' \
      'exec /usr/local/go/bin/go "$@"' > /opt/go-warm/go && chmod +x /opt/go-warm/go
ENV PATH=/opt/go-warm:$PATH

FROM toolchain AS non-root
RUN useradd --uid 1000 --create-home tester
USER tester

FROM debian AS postgres
RUN apt-get update && apt-get install -y --no-install-recommends postgresql && rm -rf /var/lib/apt/lists/* \
    && ln -s /usr/lib/postgresql/*/bin/postgres /usr/local/bin/ \
    && ln -s /etc/postgresql/*/main /etc/postgresql/main \
    && printf 'local all all trust\nhost all all all trust\n' > /etc/postgresql/main/pg_hba.conf \
    && sed -i 's/^ssl = on/ssl = off/; s/^port = .*/port = 5432/' /etc/postgresql/main/postgresql.conf
USER postgres
CMD ["postgres", "-c", "config_file=/etc/postgresql/main/postgresql.conf"]

FROM debian AS squid
RUN apt-get update && apt-get install -y --no-install-recommends squid && rm -rf /var/lib/apt/lists/*
CMD ["squid", "-f", "/etc/squid/squid.conf", "-NYC"]

FROM debian AS busybox-root
RUN apt-get update && apt-get install -y --no-install-recommends busybox-static \
    && mkdir -p /out/bin /out/etc /out/root /out/home/tester && mkdir -m 1777 /out/tmp && chown 1000:1000 /out/home/tester \
    && cp /bin/busybox /out/bin/ && for applet in $(busybox --list | grep -vx busybox); do ln -s busybox "/out/bin/$applet"; done \
    && printf 'root:x:0:0::/root:/bin/sh\ntester:x:1000:1000::/home/tester:/bin/sh\n' > /out/etc/passwd \
    && printf 'root:x:0:\ntester:x:1000:\n' > /out/etc/group

FROM scratch AS busybox
COPY --from=busybox-root /out /
CMD ["sh"]

FROM busybox AS non-root-busybox
RUN chown 1000:1000 /home/tester && chmod 1777 /tmp
USER tester
