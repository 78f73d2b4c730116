import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-JPIPSTGD.js";import"./chunk-MJ7ISIU2.js";import"./chunk-ZXTOR2W5.js";import"./chunk-JXQA2DPP.js";export{a as parseManifest};
