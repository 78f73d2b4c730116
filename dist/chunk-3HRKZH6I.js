import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as t}from"./chunk-B5XTMXFK.js";var a=15;async function i(r,e,n){let o=Date.now();r.info(e);let s=setInterval(()=>r.info(`${e} (${Math.round((Date.now()-o)/1e3)} s so far)`),a*1e3);try{return await n()}finally{clearInterval(s)}}t(i,"withProgress");export{i as a};
