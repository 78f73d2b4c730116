import { canInstall, findNode24, findProgram } from './engine/machine.mjs';

export { podmanEnv } from './engine/daemon.mjs';
export { IMAGES } from './engine/images.mjs';

export const hasEngine = process.env.ONUS_TEST_ENGINE === 'docker';
export const hasPodman = hasEngine && canInstall;

export const NODE24 = findNode24();
export const ACT = findProgram('act');
export const CHROMIUM = findProgram('chromium');
