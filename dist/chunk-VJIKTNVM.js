import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d,e,f}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-X3MCBKT5.js";import"./chunk-JXQA2DPP.js";export{d as descendants,f as digestOf,b as fieldOf,c as fieldsOf,a as parserFor,e as textOf};
