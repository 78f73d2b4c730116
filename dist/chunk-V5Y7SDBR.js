import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-UASYDIXJ.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{b as baseOrDefault,a as defaultBase};
