import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{b as a,c as b,d as c,e as d,f as e}from"./chunk-MCOSDVMB.js";import"./chunk-EDPXODGI.js";import"./chunk-JJRE7JG6.js";import"./chunk-J4YBOPZD.js";import"./chunk-B5XTMXFK.js";export{d as GitHub,b as context,c as defaults,e as getOctokitOptions,a as getUserAgentWithOrchestrationId};
