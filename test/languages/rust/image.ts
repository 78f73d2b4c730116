import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, succeeds } from '../../support/engine/machine.mjs';
import { IMAGES } from '../../support/engine.ts';
import { tempDir } from '../../support/repo.ts';

const DOCKERFILE = `FROM ${IMAGES.toolchain}
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev && rm -rf /var/lib/apt/lists/*
COPY rust /usr/local
ENV CARGO_HTTP_CAINFO=/etc/ssl/certs/ca-certificates.crt
`;

/** An image with this machine's Rust. It is built apart from the others, so that only the test that needs it waits. */
export function rustImage() {
  const image = IMAGES.toolchain.replace('toolchain', 'rust');
  if (succeeds('docker', ['image', 'inspect', image])) return image;
  const context = tempDir();
  mkdirSync(join(context, 'rust'));
  writeFileSync(join(context, 'Dockerfile'), DOCKERFILE);
  const parts = 'bin/cargo bin/rustc bin/rustdoc lib/*.so* lib/rustlib/$(rustc --print host-tuple)';
  run('sh', ['-c', `cd "$(rustc --print sysroot)" && cp -a --parents ${parts} "$0"`, join(context, 'rust')]);
  run('docker', ['build', '--network=host', `--tag=${image}`, context]);
  return image;
}
