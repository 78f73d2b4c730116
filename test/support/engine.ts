import { canInstall, findNode24, findProgram } from './engine/machine.mjs';

export { podmanEnv } from './engine/daemon.mjs';
export { IMAGES } from './engine/images.mjs';

export const hasEngine = process.env.ONUS_TEST_ENGINE === 'docker';
export const hasPodman = hasEngine && canInstall;

export const NODE24 = findNode24();
/** GitHub runs the action on Node 24. Where there is none, its tests run on this Node. */
export const ACTION_NODE = NODE24 ?? process.execPath;
export const ACT = findProgram('act');
export const CHROMIUM = findProgram('chromium');
export const JAVAC = findProgram('javac');
