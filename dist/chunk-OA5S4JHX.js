import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as t}from"./chunk-B5XTMXFK.js";function e(n){return/^[\w@%+=:,./-]+$/.test(n)?n:`'${n.replaceAll("'","'\\''")}'`}t(e,"shellQuote");function r(n){return n.map(e).join(" ")}t(r,"shellJoin");export{e as a,r as b};
