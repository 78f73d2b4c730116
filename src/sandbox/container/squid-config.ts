import { isIP } from 'node:net';
import { UserError } from '../../core/errors.ts';

export const PROXY_PORT = 3128;

const HOST = /^(\*\.)?[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*$/i;
const LOOPBACK_AND_LINK_LOCAL = ['0.0.0.0/8', '127.0.0.0/8', '169.254.0.0/16', '::1', 'fe80::/10'];

export function checkHosts(hosts: readonly string[]): void {
  const bad = hosts.find((host) => !HOST.test(host) || host.length > 253);
  if (bad === undefined) return;
  throw new UserError(
    `${JSON.stringify(bad)} is not a host name. Grant one such as net:host:api.example.com or net:host:*.example.com.`,
  );
}

/** Allows exactly `hosts`, and none of them where it resolves to the proxy or the runner. */
export function squidConfig(listenOn: string, hosts: readonly string[], runnerAddresses: readonly string[]): string {
  checkHosts(hosts);
  const patterns = hosts.map((host) => `^${host.replaceAll('.', '\\.').replace('*\\.', '([a-z0-9_-]+\\.)+')}$`);
  const isCovered = /^(127\.|169\.254\.|::1$|fe80:)/;
  const runner = new Set(runnerAddresses.filter((address) => isIP(address) && !isCovered.test(address)));
  return [
    `http_port ${listenOn}:${PROXY_PORT}`,
    // -n: no reverse lookup, by which an address could pass for a name.
    ...patterns.map((pattern) => `acl named dstdom_regex -n -i ${pattern}`),
    ...[...LOOPBACK_AND_LINK_LOCAL, ...runner].map((address) => `acl runner dst ${address}`),
    'acl runner_name dstdomain -n .docker.internal .containers.internal',
    // Names come first: even looking one up would carry data out.
    'http_access deny !named',
    'http_access deny manager',
    'http_access deny runner_name',
    'http_access deny runner',
    'http_access allow all',
    'cache deny all',
    'cache_mem 0 MB',
    'max_filedescriptors 4096',
    'access_log none',
    'cache_log /tmp/squid.log',
    'pid_filename none',
    'netdb_filename none',
    'pinger_enable off',
    'visible_hostname onus-egress',
    'forwarded_for delete',
    '',
  ].join('\n');
}
