import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-BA7XW7TE.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{b as baseOrDefault,a as defaultBase};
