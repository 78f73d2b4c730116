import { networkInterfaces } from 'node:os';
import type { Image } from '../backend.ts';
import { runScript } from '../command/workspace.ts';
import { type Group, NO_NEW_PRIVILEGES, NOBODY, proxyFlags } from './container.ts';
import { flags } from './engine.ts';
import { PROXY_PORT, squidConfig } from './squid-config.ts';

interface InspectedProxy {
  NetworkSettings: { Networks: Record<string, { IPAddress: string; Gateway: string; IPv6Gateway?: string }> };
}

const START_SQUID = `cat >/tmp/squid.conf
squid -N -f /tmp/squid.conf >/tmp/squid.log 2>&1 </dev/null &
until grep -q ':${PROXY_PORT.toString(16).toUpperCase().padStart(4, '0')} [0-9:]* 0A' /proc/net/tcp; do
  kill -0 $! 2>/dev/null || { cat /tmp/squid.log >&2; exit 1; }
  sleep 0.05
done`;

/**
 * Starts a proxy between a network that leads nowhere else and `outerNetwork`, and resolves to the `run` options that put
 * a sandbox behind it.
 */
export async function startEgress(
  group: Group,
  egress: { image: Image; hosts: string[]; outerNetwork: string | undefined; localNames: string[] },
  signal: AbortSignal,
): Promise<string[]> {
  const { engine } = group;
  const createNetwork = async (purpose: string, options: string[]): Promise<string> => {
    const name = group.add('network', purpose);
    await engine.call(['network', 'create', ...flags('--label', group.labels()), ...options, name]);
    return name;
  };
  // Even an internal network gives the runner an address on it, unless these say otherwise.
  const noRunnerAddress =
    engine.kind === 'docker' ? ['--opt', 'com.docker.network.bridge.inhibit_ipv4=true'] : ['--disable-dns'];
  const inner = await createNetwork('inner', ['--internal', ...noRunnerAddress]);
  // A container on the host's network can join no other.
  const named = egress.outerNetwork === 'host' ? undefined : egress.outerNetwork;
  const outer = named ?? (await createNetwork('outer', []));

  const proxy = await group.startIdle('proxy', egress.image.id, NOBODY, [
    ...['--network', outer, '--sysctl', 'net.ipv4.ip_forward=0', ...NO_NEW_PRIVILEGES, ...proxyFlags()],
  ]);
  await engine.call(['network', 'connect', inner, proxy.name]);
  const [info] = await engine.inspect<InspectedProxy>('container', [proxy.name]);
  const networks = info?.NetworkSettings.Networks ?? {};
  const address = networks[inner]?.IPAddress ?? '';
  const runnerAddresses = [
    ...Object.values(networks).flatMap(({ Gateway, IPv6Gateway = '' }) => [Gateway, IPv6Gateway]),
    ...Object.values(networkInterfaces()).flatMap((list = []) => list.map((entry) => entry.address)),
  ];
  const input = squidConfig(address, egress.hosts, runnerAddresses);
  await runScript(proxy, 'start the egress proxy', START_SQUID, { input, signal });

  const url = `http://${address}:${PROXY_PORT}`;
  return [
    // No resolver, which would carry names out; no IPv6, in which the runner has a link-local address on every bridge.
    ...['--network', inner, '--dns', '127.0.0.1', '--sysctl', 'net.ipv6.conf.all.disable_ipv6=1'],
    ...proxyFlags({
      http_proxy: url,
      https_proxy: url,
      no_proxy: ['localhost', '127.0.0.1', ...egress.localNames].join(),
    }),
    ...flags('--env', { NODE_USE_ENV_PROXY: '1' }),
  ];
}
