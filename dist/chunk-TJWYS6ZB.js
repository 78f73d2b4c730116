import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-4H3MJ5W4.js";import{a as t,b as r,d as e}from"./chunk-QK5TSDFW.js";import"./chunk-ZDLRNQDE.js";import"./chunk-JXQA2DPP.js";var i="22.0.1";var a=t.plugin(o,e,r).defaults({userAgent:`octokit-rest.js/${i}`});export{a as Octokit};
