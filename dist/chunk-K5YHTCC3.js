import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a,b}from"./chunk-IO2QIQNI.js";import"./chunk-LSNFQEJB.js";import"./chunk-JJRE7JG6.js";import"./chunk-B5XTMXFK.js";export{a as VERSION,b as retry};
