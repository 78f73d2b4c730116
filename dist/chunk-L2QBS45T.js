import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as o,e as n,f as e}from"./chunk-MCOSDVMB.js";import{a as t}from"./chunk-B5XTMXFK.js";var s=new o;function g(i,r,...c){let p=n.plugin(...c);return new p(e(i,r))}t(g,"getOctokit");export{s as a,g as b};
