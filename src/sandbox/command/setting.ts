import type { Image } from '../backend.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { Setting } from './recorder.ts';

export function settingOf(
  request: Pick<SandboxRequest, 'name' | 'suite' | 'spec' | 'plan' | 'tree' | 'overlay' | 'grants'>,
  place: { image: Image; key: string; isolated: boolean },
): Setting {
  const { name, suite, spec, plan, tree, overlay, grants } = request;
  const { workdir, env, evidence, traces, coverage } = spec;
  const environment = {
    name,
    ...(suite !== undefined && { suite }),
    image: place.image.name,
    imageId: place.image.id,
    isolated: place.isolated,
    ...(plan.command && { warmImage: `onus-warm:${place.key}` }),
    ...(spec.setup && { setup: spec.setup }),
    ...(spec.seed && { seed: spec.seed }),
    hosts: grants?.hosts ?? [],
    secrets: Object.keys(grants?.secrets ?? {}),
  };
  const subject = { commit: tree.origin?.commit ?? '', treeId: tree.origin?.treeId ?? '', environment, overlay };
  return { workdir, env, evidence, traces, coverage, activate: plan.activate, subject };
}
