import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ZTCMQFPS.js";import"./chunk-IROZUMUX.js";import"./chunk-ZDLRNQDE.js";import"./chunk-JXQA2DPP.js";export{a as VERSION,b as retry};
