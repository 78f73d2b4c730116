export { parseManifest } from '../model/manifest.ts';
