import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-H4E7GPCS.js";import"./chunk-D4CQGTA2.js";import"./chunk-ZXTOR2W5.js";import"./chunk-JXQA2DPP.js";export{a as parseManifest};
