// What the baselines borrow, so that they install and run exactly what Onus does.
export { loadProject } from '../../src/config/load.ts';
export { planSetup } from '../../src/config/setup-plan.ts';
export { shellJoin } from '../../src/core/shell.ts';
export { Repository } from '../../src/git/repository.ts';
export { tarOf } from '../../src/sandbox/command/tree-tar.ts';
