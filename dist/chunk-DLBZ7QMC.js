import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-WT4GM4Q5.js";import"./chunk-JA2HQ54B.js";import"./chunk-XZD2B3W3.js";import"./chunk-U6ZKZ3LA.js";import"./chunk-KUCRSBHA.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{a as EMBED,b as goResolver};
