import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b}from"./chunk-KWZCZSXW.js";import"./chunk-UTNV45AW.js";import"./chunk-B5XTMXFK.js";export{b as baseOrDefault,a as defaultBase};
