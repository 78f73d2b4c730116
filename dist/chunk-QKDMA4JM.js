import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-XTIEPWP2.js";import"./chunk-LJ3AW4GT.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-X3MCBKT5.js";import"./chunk-JXQA2DPP.js";export{a as pythonExtractor,b as tokenOf};
