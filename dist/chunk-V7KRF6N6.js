import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-5QOTKDHD.js";import"./chunk-3JGBIC3H.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{b as readSavedReport,a as saveReport};
