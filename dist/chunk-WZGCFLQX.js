import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-F3OW4WQD.js";import"./chunk-IOKOB2VK.js";import"./chunk-N7PMJ2HB.js";import"./chunk-DYCC6IUL.js";import"./chunk-MJ7ISIU2.js";import"./chunk-ZXTOR2W5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{b as readRunFile,a as runFileOf};
