import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-JXQA2DPP.js";function e(n){return/^[\w@%+=:,./-]+$/.test(n)?n:`'${n.replaceAll("'","'\\''")}'`}t(e,"shellQuote");function r(n){return n.map(e).join(" ")}t(r,"shellJoin");export{e as a,r as b};
