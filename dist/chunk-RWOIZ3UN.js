import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-JXQA2DPP.js";function s(r,o){let d=t(()=>o.some(({ran:e})=>r.some(({probe:n})=>e.includes(n))),"wasHeard");return o.find(({doubt:e,sparesHeardFiles:n})=>e&&!(n&&d()))?.doubt}t(s,"doubtAbout");export{s as a};
