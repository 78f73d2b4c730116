import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-HKRSP2FU.js";import"./chunk-JA2HQ54B.js";import"./chunk-C2ZNTJMR.js";import"./chunk-ILJ4BEXO.js";import"./chunk-KUCRSBHA.js";import"./chunk-JXQA2DPP.js";export{a as EMBED,b as goResolver};
