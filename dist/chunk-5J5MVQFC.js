import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o,e as n,f as e}from"./chunk-3AG7D7H4.js";import{a as t}from"./chunk-JXQA2DPP.js";var s=new o;function g(i,r,...c){let p=n.plugin(...c);return new p(e(i,r))}t(g,"getOctokit");export{s as a,g as b};
