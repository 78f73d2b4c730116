import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-JXQA2DPP.js";async function s(o){let{stdout:i}=await o.tryGit(["--no-optional-locks","status","--porcelain","-z","--no-renames","-uall"]);return i.toString().split("\0").filter(Boolean).map(r=>r.slice(3))}t(s,"uncommittedFiles");export{s as a};
