import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as r}from"./chunk-B5XTMXFK.js";var o=class extends Error{static{r(this,"StepFailed")}name="StepFailed";step;recorded;constructor(e,t){let{timedOut:n,exitCode:i}=t.output;super(`${e} ${n?"was stopped":`failed with exit code ${i}`}`),this.step=e,this.recorded=t}};export{o as a};
