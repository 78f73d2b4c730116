import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b}from"./chunk-N4IDQAO3.js";import"./chunk-KYR2YGUM.js";import"./chunk-KNO6HL6T.js";import"./chunk-JXQA2DPP.js";export{b as parseKey,a as writeKeyPair};
