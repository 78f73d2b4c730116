import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as r}from"./chunk-OFNJYBPT.js";import{a as o}from"./chunk-JXQA2DPP.js";import{join as i}from"node:path";function s({repository:e,storeDir:t}){return new r(t??i(e.commonDir,"onus/evidence"))}o(s,"storeOf");export{s as a};
