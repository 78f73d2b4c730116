import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{b as a,c as b}from"./chunk-2WNIH7LF.js";import"./chunk-7VSS2UQC.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{b as parseKey,a as writeKeyPair};
