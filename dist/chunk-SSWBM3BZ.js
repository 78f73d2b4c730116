import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as r}from"./chunk-JXQA2DPP.js";function a(t,p,e){return t.map((n,o)=>({...n,before:`${p}(${e+o}, `,after:")"}))}r(a,"tapsAround");export{a};
