import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-52QXP2YA.js";import"./chunk-VGSLFQZU.js";import"./chunk-XPW3MXNN.js";import"./chunk-PKAKSO3I.js";import"./chunk-JXQA2DPP.js";export{b as parseKey,a as writeKeyPair};
