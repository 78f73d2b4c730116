import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-OFNJYBPT.js";import"./chunk-3JGBIC3H.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{a as EvidenceError,b as EvidenceStore};
