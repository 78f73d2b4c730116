import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-JXQA2DPP.js";function e(){return Math.floor(Date.now()/1e3)}n(e,"unixSeconds");function r(t){return Math.max(0,Math.min(2147483647,Math.ceil(t*1e3)))}n(r,"delayOf");export{e as a,r as b};
