import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as o}from"./chunk-NAHDPSNL.js";import{a as t,b as r,d as e}from"./chunk-EDPXODGI.js";import"./chunk-JJRE7JG6.js";import"./chunk-B5XTMXFK.js";var i="22.0.1";var a=t.plugin(o,e,r).defaults({userAgent:`octokit-rest.js/${i}`});export{a as Octokit};
