import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b}from"./chunk-ZNR7COQW.js";import"./chunk-YAXRLGMB.js";import"./chunk-SPOV7EKY.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{a as EvidenceError,b as EvidenceStore};
