import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-NJDZLII6.js";import"./chunk-AHN2XAZC.js";import"./chunk-X3MCBKT5.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{b as readSavedReport,a as saveReport};
