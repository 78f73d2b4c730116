import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b}from"./chunk-FQTCLA33.js";import"./chunk-7T6KPFAK.js";import"./chunk-Z55GFPT2.js";import"./chunk-CX6P34QL.js";import"./chunk-UIWYRFNL.js";import"./chunk-B5XTMXFK.js";export{a as EMBED,b as goResolver};
