import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a,d as b,e as c,f as d}from"./chunk-CULXSV2M.js";import"./chunk-DE2PP6WM.js";import"./chunk-D7I25UDJ.js";import"./chunk-ZXTOR2W5.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{a as TimedOut,d as orWarn,b as secondsFor,c as within};
