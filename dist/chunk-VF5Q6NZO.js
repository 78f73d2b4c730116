import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-26UHF462.js";import"./chunk-XR2OD7FA.js";import"./chunk-JXQA2DPP.js";export{a as parseManifest};
