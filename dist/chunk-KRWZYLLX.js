import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as a,c as b,d as c,e as d,f as e}from"./chunk-3AG7D7H4.js";import"./chunk-D7I25UDJ.js";import"./chunk-QK5TSDFW.js";import"./chunk-ZDLRNQDE.js";import"./chunk-JXQA2DPP.js";export{d as GitHub,b as context,c as defaults,e as getOctokitOptions,a as getUserAgentWithOrchestrationId};
