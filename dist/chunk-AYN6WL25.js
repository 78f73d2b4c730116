import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-JXQA2DPP.js";function t({state:e}){return e==="load-failed"||e==="unanswered"}n(t,"isBroken");export{t as a};
