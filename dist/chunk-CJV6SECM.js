import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c}from"./chunk-ZS4RHTNB.js";import"./chunk-PPNNVF62.js";import"./chunk-DYCC6IUL.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{c as escapeXml,b as readXml,a as rootNameOf};
