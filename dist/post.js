import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var{STATE_owner:o,STATE_sandbox:n,STATE_cleanedUp:r}=process.env;if(o&&!r){let[{sweep:e},{orWarn:a}]=await Promise.all([import("./chunk-JLVPYGA2.js"),import("./chunk-GCCHJMIU.js")]);await a("remove leftover containers",e(n,{owner:o}))}
