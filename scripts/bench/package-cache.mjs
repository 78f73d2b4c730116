// Plain CI's cache step: `package-cache.mjs save|restore FOLDER KEY`.
import { restoreCache, saveCache } from '@actions/cache';

const [verb, folder, key] = process.argv.slice(2);
if (verb === 'save') await saveCache([folder], key);
else if (!(await restoreCache([folder], key))) throw new Error(`The cache has no entry ${key}.`);
process.exit();
