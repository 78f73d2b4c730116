import { setTimeout as delay } from 'node:timers/promises';
import type { ServiceSpec } from '../../model/project.ts';
import type { Image, ServiceFailure } from '../backend.ts';
import { type Container, FILE_CAPABILITIES, NO_NEW_PRIVILEGES, proxyFlags } from './container.ts';
import { flags } from './engine.ts';

const READY_SECONDS = 120;
const POLL_MS = 100;

export interface Service extends Omit<ServiceSpec, 'image'> {
  name: string;
  image: Image;
}

/** Services join the sandbox's own network: they answer on its localhost, and have no more way out than it has. */
export async function startServices(
  sandbox: Container,
  services: Service[],
  signal: AbortSignal,
): Promise<ServiceFailure | undefined> {
  const { group } = sandbox;
  const started: [Service, string][] = [];
  for (const service of services) {
    const container = group.add('container', 'service');
    await group.engine.call([
      ...group.runArgs(container),
      ...['--detach', '--network', `container:${sandbox.name}`, ...FILE_CAPABILITIES, ...NO_NEW_PRIVILEGES],
      ...['--cap-add', 'NET_BIND_SERVICE', ...proxyFlags(), ...flags('--env', service.env), service.image.id],
    ]);
    started.push([service, container]);
  }
  for (const [service, container] of started) {
    const otherPorts = services
      .flatMap((other) => other.image.ports)
      .filter((port) => !service.image.ports.includes(port));
    const problem = await waitFor(sandbox, service, container, otherPorts, signal);
    if (!problem) continue;
    const { stdout, stderr } = await group.engine.attempt(['logs', '--tail', '500', container]);
    const log = `${stdout}${stderr}\n[onus: the service ${service.name} ${problem}]\n`;
    return { command: `service ${service.name} (${service.image.name})`, log };
  }
  return undefined;
}

/** Resolves to what went wrong, if anything did. */
async function waitFor(
  sandbox: Container,
  service: Service,
  container: string,
  otherPorts: number[],
  signal: AbortSignal,
): Promise<string | undefined> {
  const { engine } = sandbox.group;
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(READY_SECONDS * 1000)]);
  let waitingFor = 'it did not start';
  const isReady = async (): Promise<boolean> => {
    // Database images first run a private server for their own initialisation, which `ready` would take for the real one.
    if (service.image.ports.length > 0) {
      waitingFor = 'it listens on no port';
      if ((await sandbox.listeningPorts()).every((port) => otherPorts.includes(port))) return false;
    }
    if (!service.ready) return true;
    const probe = await engine.attempt(['exec', container, 'sh', '-c', service.ready], { signal: deadline });
    waitingFor = `\`${service.ready}\` exits with ${probe.exitCode}: ${`${probe.stdout}${probe.stderr}`.trim()}`;
    return probe.exitCode === 0;
  };
  try {
    while (!(await isReady())) {
      const [info] = await engine.inspect<{ State: { Running: boolean; ExitCode: number } }>('container', [container]);
      if (!info?.State.Running) return `exited with code ${info?.State.ExitCode}`;
      await delay(POLL_MS, undefined, { signal: deadline });
    }
    return undefined;
  } catch (error) {
    if (!deadline.aborted) throw error;
    return `was not ready ${signal.aborted ? 'when it was stopped' : `after ${READY_SECONDS} s`}: ${waitingFor}`;
  }
}
