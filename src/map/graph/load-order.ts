import type { Module, Modules } from './modules.ts';

/** A module to run, the name of an installed package, or a file to enter, whose imports then load first. */
type LoadStep = Module | string | { enter: string };

/**
 * What loading a file sets off, in order: modules with effects and other people's packages. When an edit to
 * its imports leaves this the same, as a new line in a barrel usually does, its importers see no difference.
 */
export async function loadSequence(modules: Modules, path: string): Promise<string> {
  await modules.load([path]);
  const order: (Module | string)[] = [];
  const seen = new Set([path]);
  let cyclic = false;
  // Iterative, since import chains can be deeper than the call stack.
  const stack: LoadStep[] = [];
  const enter = (module: Module): void => {
    const steps = module.facts.imports.flatMap((specifier): LoadStep | LoadStep[] => {
      const loaded = module.loadedBy(specifier);
      if (loaded.length > 0) return loaded.map((file) => ({ enter: file }));
      return module.links.get(specifier)?.builtin ? [] : specifier;
    });
    stack.push(module, ...steps.reverse());
  };
  enter(modules.get(path) as Module);
  for (let step = stack.pop(); step; step = stack.pop()) {
    if (typeof step === 'string' || !('enter' in step)) {
      order.push(step);
      continue;
    }
    cyclic ||= step.enter === path;
    if (!seen.has(step.enter)) enter(modules.get(step.enter) as Module);
    seen.add(step.enter);
  }
  const matters = ({ path: file, facts, source }: Module): boolean =>
    (cyclic && facts.readsImportsEarly === true) ||
    (source ? facts.problem !== undefined || facts.units.some(({ effect }) => effect) : !file.endsWith('.json'));
  const sequence = new Set(order.flatMap((step) => (typeof step === 'string' ? step : matters(step) ? step.path : [])));
  return [...sequence, cyclic && sequence.size > 0].join('\0');
}

/** For a language whose source does not show the whole order of loading: what the file itself imports, beyond the runtime. */
export async function ownImports(modules: Modules, path: string): Promise<string> {
  await modules.load([path]);
  const { facts, links } = modules.get(path) as Module;
  return facts.imports.filter((specifier) => !links.get(specifier)?.builtin).join('\0');
}
